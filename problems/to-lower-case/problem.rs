use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    my_string.to_ascii_lowercase()
}
