use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>, divisor: i64) -> Vec<i64> {
    let multiples = sorted(arr.into_iter().filter(|number| number % divisor == 0));
    if multiples.is_empty() { vec![-1] } else { multiples }
}
