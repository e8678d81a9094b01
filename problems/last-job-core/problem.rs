use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, cores: Vec<i64>) -> usize {
    let mut free: BinaryHeap<_> = (0..cores.len()).map(|core| Reverse((0, core))).collect();
    let take_job = || {
        let Reverse((time, core)) = free.pop()?;
        free.push(Reverse((time + cores[core], core)));
        Some(core + 1)
    };
    std::iter::from_fn(take_job).nth(n - 1).unwrap_or(0)
}

/// `size` cores with short times, or the most jobs for `slow` cores or for those of `any` speed.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<i64>) {
    let count = size.clamp(2, 10_000);
    match shape.as_str() {
        "slow" => (50_000, rng.ints(count, 5000..=10_000)),
        "any" => (50_000, rng.ints(count, 1..=10_000)),
        _ => (rng.count(count..=5 * count), rng.ints(count, 1..=count.min(100) as i64)),
    }
}
