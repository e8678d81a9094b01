use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> Vec<usize> {
    UPPER.chars().chain(LOWER.chars()).map(|letter| my_string.matches(letter).count()).collect()
}
