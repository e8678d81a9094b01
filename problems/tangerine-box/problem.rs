use crate::kit::*;

programs!(reference);

fn reference(k: usize, tangerine: Vec<i64>) -> usize {
    let mut spare = tangerine.len() - k;
    let mut counts = VecDeque::from(sorted(tally(tangerine).into_values()));
    while counts[0] <= spare {
        spare -= counts[0];
        counts.pop_front();
    }
    counts.len()
}
