use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> Vec<i64> {
    let is_sum = |sum: &i64| (0..numbers.len()).any(|i| numbers[..i].contains(&(sum - numbers[i])));
    (0..=200).filter(is_sum).collect()
}
