use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    let top = n.ilog(3);
    (0..=top).map(|place| n / 3_i64.pow(place) % 3 * 3_i64.pow(top - place)).sum()
}
