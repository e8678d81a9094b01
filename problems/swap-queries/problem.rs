use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut arr: Vec<i64>, queries: Vec<[usize; 2]>) -> Vec<i64> {
    queries.into_iter().for_each(|[i, j]| arr.swap(i, j));
    arr
}

/// `size` elements and as many swaps.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<Vec<i64>>) {
    let count = size.clamp(2, 1000);
    let swap = |_| sorted(rng.distinct_ints(2, 0..=count as i64 - 1));
    (rng.ints(count, 0..=1_000_000), (0..count).map(swap).collect())
}

fn validator(_arr: Vec<i64>, queries: Vec<[usize; 2]>) -> bool {
    queries.iter().all(|[i, j]| i < j)
}
