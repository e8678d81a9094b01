use crate::kit::*;

programs!(reference, generator, validator);

fn reference(arr: Vec<usize>, queries: Vec<[usize; 2]>) -> Vec<usize> {
    let hits = |index| queries.iter().filter(|&&[s, e]| (s..=e).contains(&index)).count();
    arr.iter().enumerate().map(|(index, value)| value + hits(index)).collect()
}

/// `size` elements and as many queries.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<Vec<i64>>) {
    let count = size.min(1000);
    let queries = (0..count).map(|_| sorted(rng.ints(2, 0..=count as i64 - 1))).collect();
    (rng.ints(count, 0..=1_000_000), queries)
}

fn validator(_arr: Vec<i64>, queries: Vec<[usize; 2]>) -> bool {
    queries.iter().all(|[s, e]| s <= e)
}
