use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> i64 {
    sorted(numbers).iter().rev().take(2).product()
}
