use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64, c: i64) -> i64 {
    let powers = 4 - BTreeSet::from([a, b, c]).len() as u32;
    (1..=powers).map(|power| a.pow(power) + b.pow(power) + c.pow(power)).product()
}
