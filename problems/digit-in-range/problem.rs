use crate::kit::*;

programs!(reference);

fn reference(i: i64, j: i64, k: i64) -> usize {
    let digit = k.to_string();
    (i..=j).map(|number| number.to_string().matches(&digit).count()).sum()
}
