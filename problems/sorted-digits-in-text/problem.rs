use crate::kit::*;

programs!(reference, validator);

fn reference(my_string: String) -> Vec<i64> {
    sorted(my_string.chars().filter_map(|letter| letter.to_digit(10)).map(i64::from))
}

fn validator(my_string: String) -> bool {
    my_string.contains(|letter| DIGITS.contains(letter))
}
