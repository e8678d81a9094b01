use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>) -> Vec<i64> {
    let is_two = |&value: &i64| value == 2;
    let ends = arr.iter().position(is_two).zip(arr.iter().rposition(is_two));
    ends.map_or(vec![-1], |(first, last)| arr[first..=last].to_vec())
}
