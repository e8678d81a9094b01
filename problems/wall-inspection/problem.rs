use crate::kit::*;

programs!(reference, generator);

/// Adds inspectors from the longest walk down, keeping every set of spots that they can cover.
fn reference(n: i64, weak: Vec<i64>, dist: Vec<i64>) -> i64 {
    let mut covered = BTreeSet::from([0]);
    for (length, sent) in sorted(dist).into_iter().rev().zip(1..) {
        let spots = |start| {
            weak.iter()
                .fold(0, |bits, spot: &i64| 2 * bits + i64::from((spot + n - start) % n <= length))
        };
        let walks: Vec<i64> = weak.iter().copied().map(spots).collect();
        covered = covered.iter().flat_map(|set| walks.iter().map(move |walk| set | walk)).collect();
        if covered.contains(&((1 << weak.len()) - 1)) {
            return sent;
        }
    }
    -1
}

/// `size` spots, and walks so short that most inspectors are needed.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, Vec<i64>, Vec<i64>) {
    let spots = size.min(15);
    let (n, inspectors) = (13 * spots as i64, spots.div_ceil(2));
    (n, sorted(rng.distinct_ints(spots, 0..=n - 1)), rng.ints(inspectors, 1..=30))
}
