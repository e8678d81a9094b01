use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut arr: Vec<i64>, queries: Vec<[usize; 3]>) -> Vec<i64> {
    for [s, e, k] in queries {
        (s.next_multiple_of(k)..=e).step_by(k).for_each(|index| arr[index] += 1);
    }
    arr
}

/// `size` elements and as many queries.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<[i64; 3]>) {
    let count = size.min(1000);
    let query = |_| {
        let ends = sorted(rng.ints(2, 0..=count as i64 - 1));
        [ends[0], ends[1], rng.int(1..=5)]
    };
    (rng.ints(count, 0..=1_000_000), (0..count).map(query).collect())
}

fn validator(_arr: Vec<i64>, queries: Vec<[usize; 3]>) -> bool {
    queries.iter().all(|[s, e, _]| s <= e)
}
