use crate::kit::*;

programs!(reference);

fn reference(l: i64, r: i64) -> Vec<i64> {
    let mut numbers = vec![0];
    for five in [5, 50, 500, 5_000, 50_000, 500_000] {
        numbers.extend(numbers.clone().into_iter().map(|number| number + five));
    }
    numbers.retain(|number| (l..=r).contains(number));
    if numbers.is_empty() { vec![-1] } else { numbers }
}
