use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> Vec<i64> {
    numbers.iter().map(|number| 2 * number).collect()
}
