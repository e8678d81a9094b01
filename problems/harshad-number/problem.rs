use crate::kit::*;

programs!(reference);

fn reference(x: i64) -> bool {
    let digit_sum: i64 = (0..=x.ilog10()).map(|place| x / 10_i64.pow(place) % 10).sum();
    x % digit_sum == 0
}
