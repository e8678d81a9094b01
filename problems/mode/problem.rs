use crate::kit::*;

programs!(reference);

fn reference(array: Vec<i64>) -> i64 {
    let ranked = sorted(tally(array).into_iter().map(|(value, count)| (count, value)));
    match ranked[..] {
        [.., (second, _), (most, _)] if second == most => -1,
        _ => ranked[ranked.len() - 1].1,
    }
}
