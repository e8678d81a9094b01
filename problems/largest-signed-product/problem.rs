use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> i64 {
    let pairs = (0..numbers.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    pairs.map(|(i, j)| numbers[i] * numbers[j]).fold(i64::MIN, i64::max)
}
