use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>, num1: usize, num2: usize) -> Vec<i64> {
    numbers[num1..=num2].to_vec()
}
