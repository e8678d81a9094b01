use crate::kit::*;

programs!(reference, validator);

fn reference(mut array: Vec<i64>) -> i64 {
    let middle = array.len() / 2;
    *array.select_nth_unstable(middle).1
}

fn validator(array: Vec<i64>) -> bool {
    array.len() % 2 == 1
}
