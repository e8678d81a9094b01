use crate::kit::*;

programs!(reference, generator);

fn reference(n: i64, stations: Vec<i64>, w: i64) -> i64 {
    // Two imagined stations, each just out of reach of one end.
    let all = [vec![-w], stations, vec![n + w + 1]].concat();
    all.windows(2).map(|pair| (pair[1] - pair[0] - 1) / (2 * w + 1)).sum()
}

/// `size` stations on a short row, or on the `longest`.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, Vec<i64>, i64) {
    let count = size.min(10_000);
    let (n, w) = match shape.as_str() {
        "longest" => (200_000_000, rng.int(500..=10_000)),
        _ => (rng.int(1..=12) * count as i64 + rng.int(0..=9), rng.int(1..=3)),
    };
    (n, sorted(rng.distinct_ints(count, 1..=n)), w)
}
