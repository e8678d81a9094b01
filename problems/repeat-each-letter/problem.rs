use crate::kit::*;

programs!(reference);

fn reference(my_string: String, n: i64) -> String {
    my_string.chars().flat_map(|letter| vec![letter; n as usize]).collect()
}
