use crate::kit::*;

programs!(reference);

fn reference(mut numbers: Vec<i64>, direction: String) -> Vec<i64> {
    if direction == "left" {
        numbers.rotate_left(1);
    } else {
        numbers.rotate_right(1);
    }
    numbers
}
