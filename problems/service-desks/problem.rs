use crate::kit::*;

programs!(reference, validator);

fn reference(n: i64, times: Vec<i64>) -> i64 {
    let served = |span: i64| times.iter().map(|time| span / time).fold(0, i64::saturating_add);
    let mut too_short = 0;
    for bit in (0..60).rev() {
        if served(too_short + (1 << bit)) < n {
            too_short += 1 << bit;
        }
    }
    too_short + 1
}

fn validator(n: i64, times: Vec<i64>) -> bool {
    reference(n, times) <= 10_i64.pow(15)
}
