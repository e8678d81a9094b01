use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<i64>) -> Vec<i64> {
    let smallest = arr.iter().copied().min();
    arr.retain(|&number| Some(number) != smallest);
    if arr.is_empty() { vec![-1] } else { arr }
}
