use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    sorted(my_string.to_lowercase().chars()).into_iter().collect()
}
