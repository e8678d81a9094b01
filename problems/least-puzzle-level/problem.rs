use crate::kit::*;

programs!(reference, generator, validator);

fn reference(diffs: Vec<i64>, times: Vec<i64>, limit: i64) -> usize {
    let levels: Vec<i64> = (1..=diffs.iter().copied().fold(1, i64::max)).collect();
    1 + levels.partition_point(|&level| total(&diffs, &times, level) > limit)
}

fn total(diffs: &[i64], times: &[i64], level: i64) -> i64 {
    let failures = |i: usize| (diffs[i] - level).max(0) * (times[i] + times[i - 1]);
    times.iter().sum::<i64>() + (1..diffs.len()).map(failures).sum::<i64>()
}

/// `size` puzzles, with a limit that some level meets exactly or just misses.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<i64>, i64) {
    let count = size.min(300_000);
    let hardest = (3 * count as i64).min(100_000);
    let mut diffs = rng.ints(count, 1..=hardest);
    diffs[0] = 1;
    let times = rng.ints(count, 1..=hardest.min(10_000));
    let limit = total(&diffs, &times, rng.int(1..=hardest)) - rng.int(0..=1);
    let limit = limit.max(times.iter().sum());
    (diffs, times, limit)
}

fn validator(diffs: Vec<i64>, times: Vec<i64>, limit: i64) -> bool {
    diffs[0] == 1 && times.iter().sum::<i64>() <= limit
}
