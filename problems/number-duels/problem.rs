use crate::kit::*;

programs!(reference);

/// From the largest down.
fn reference(a: Vec<i64>, b: Vec<i64>) -> usize {
    let mut unused = sorted(b);
    sorted(a).into_iter().rev().filter_map(|rival| unused.pop_if(|best| *best > rival)).count()
}
