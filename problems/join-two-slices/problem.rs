use crate::kit::*;

programs!(reference, validator);

fn reference(arr: Vec<i64>, intervals: Vec<[usize; 2]>) -> Vec<i64> {
    intervals.iter().flat_map(|&[a, b]| &arr[a..=b]).copied().collect()
}

fn validator(_arr: Vec<i64>, intervals: Vec<[usize; 2]>) -> bool {
    intervals.iter().all(|[a, b]| a <= b)
}
