use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    let digits = sorted((0..=n.ilog10()).map(|place| n / 10_i64.pow(place) % 10));
    digits.iter().rev().fold(0, |number, digit| 10 * number + digit)
}
