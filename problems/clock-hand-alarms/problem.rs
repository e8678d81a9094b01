use crate::kit::*;

programs!(reference, generator, validator);

const DAY: i64 = 24 * 3600;

fn reference(h1: i64, m1: i64, s1: i64, h2: i64, m2: i64, s2: i64) -> usize {
    // In these ticks, every meeting is at a whole number.
    const TICKS: i64 = 59 * 719;
    let ticks = |hour, minute, second| (3600 * hour + 60 * minute + second) * TICKS;
    let periods = [3600 * TICKS / 59, 43_200 * TICKS / 719];
    let meetings = periods.into_iter().flat_map(|period| (0..DAY * TICKS).step_by(period as usize));
    BTreeSet::from_iter(meetings).range(ticks(h1, m1, s1)..=ticks(h2, m2, s2)).count()
}

/// Up to `size` seconds, which often start near a full hour.
fn generator(rng: Rng, size: usize, _shape: String) -> Vec<i64> {
    let length = rng.int(1..=(size as i64).min(DAY - 1));
    let near_hour = 3600 * rng.int(0..=23) - rng.int(0..=length);
    let start = rng.pick(&[near_hour, rng.int(0..=DAY - length)]).clamp(0, DAY - 1 - length);
    [start, start + length].map(|time| [time / 3600, time / 60 % 60, time % 60]).concat()
}

fn validator(h1: i64, m1: i64, s1: i64, h2: i64, m2: i64, s2: i64) -> bool {
    (h1, m1, s1) < (h2, m2, s2)
}
