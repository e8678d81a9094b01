use crate::kit::*;

programs!(reference, generator, validator);

fn reference(arr: Vec<usize>, queries: Vec<[usize; 3]>) -> Vec<i64> {
    let answer = |[s, e, k]: [usize; 3]| arr[s..=e].iter().filter(|&&value| value > k).min();
    queries.into_iter().map(|query| answer(query).map_or(-1, |&value| value as i64)).collect()
}

/// `size` elements and queries. `k` is often an element itself.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<[i64; 3]>) {
    let count = size.min(1000);
    let most = (count * count) as i64;
    let arr = rng.ints(count, 0..=most);
    let query = |_| {
        let ends = sorted(rng.ints(2, 0..=count as i64 - 1));
        [ends[0], ends[1], rng.pick(&[rng.pick(&arr), rng.int(0..=most)])]
    };
    let queries = (0..count).map(query).collect();
    (arr, queries)
}

fn validator(_arr: Vec<i64>, queries: Vec<[i64; 3]>) -> bool {
    queries.iter().all(|[s, e, _]| s <= e)
}
