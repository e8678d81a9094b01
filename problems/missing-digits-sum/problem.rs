use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> i64 {
    (0..=9).filter(|digit| !numbers.contains(digit)).sum()
}
