use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> i64 {
    my_string.chars().filter_map(|letter| letter.to_digit(10)).map(i64::from).sum()
}
