use crate::kit::*;

programs!(reference, generator, validator);

fn reference(sequence: Vec<i64>, k: i64) -> [usize; 2] {
    shortest_run(&sequence, k).unwrap_or_default()
}

fn shortest_run(sequence: &[i64], k: i64) -> Option<[usize; 2]> {
    let mut sums = vec![0];
    for (index, value) in sequence.iter().enumerate() {
        sums.push(sums[index] + value);
    }
    let run_from = |first: usize| Some([first, sums.binary_search(&(sums[first] + k)).ok()? - 1]);
    (0..sequence.len()).filter_map(run_from).min_by_key(|[first, last]| last - first)
}

/// `size` values, of which `few` may be different, and the sum of a run in the first half or so.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, i64) {
    let count = size.clamp(5, 1_000_000);
    let most = if shape == "few" { 3 } else { count.min(1000) as i64 };
    let sequence = sorted(rng.ints(count, 1..=most));
    let length = rng.count((count / 8).max(5)..=(count / 3).max(5));
    let first = rng.count(0..=(count - length) / 2);
    let k = sequence[first..first + length].iter().sum();
    (sequence, k)
}

fn validator(sequence: Vec<i64>, k: i64) -> bool {
    shortest_run(&sequence, k).is_some()
}
