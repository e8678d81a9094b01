use crate::kit::*;

programs!(reference);

/// Along the row, a triangle is alone, is paired with its top, or is paired with the one before.
fn reference(_n: usize, tops: Vec<i64>) -> i64 {
    let row = tops.into_iter().flat_map(|top| [top, 0]);
    row.fold((1, 1), |(before, ways), top| (ways, (ways * (1 + top) + before) % 10_007)).1
}
