//! Estimates against the published counts. With no time to spend, a seed fixes the sample.

use std::time::Duration;

use solver::{Estimate, Estimator, Interval};

use crate::published;

fn estimate(n: u32, seed: u64, time: Duration) -> Estimate {
    Estimator::new(n).unwrap().seed(seed).time(time).run().unwrap()
}

/// Checks that the intervals are of some use, and that they miss no more often than chance allows.
fn check_coverage(sizes: impl Iterator<Item = u32>, seeds: u64, time: Duration) {
    let (mut trials, mut misses) = (0.0, 0.0);
    for n in sizes {
        let holds = |seed: &u64| {
            let Interval { low, value, high, .. } =
                estimate(n, u64::from(n) << 32 | seed, time).count;
            assert!(low < value && value < high && high < 10.0 * low, "n = {n}: {low} to {high}");
            (low..high).contains(&(published(n) as f64))
        };
        let held = (0..seeds).filter(holds).count() as u64;
        println!("n = {n}: {held} of {seeds} intervals hold the published count");
        trials += seeds as f64;
        misses += (seeds - held) as f64;
    }
    let expected = trials * (1.0 - Interval::CONFIDENCE);
    assert!(misses <= expected + 2.5 * expected.sqrt(), "{misses} of {trials} intervals miss");
}

#[test]
fn intervals_hold_the_published_counts() {
    check_coverage(17..=18, 40, Duration::ZERO);
}

#[test]
#[ignore = "takes about ten minutes"]
fn intervals_hold_the_largest_published_counts() {
    check_coverage(22..=27, 40, Duration::from_secs(2));
}

#[test]
fn parts_of_tasks_are_weighed_rightly() {
    let estimator = Estimator::new(22).unwrap().seed(8).time(Duration::ZERO);
    let Estimate { count, memory_bytes, .. } = estimator.memory(8 << 20).run().unwrap();
    assert!((0.5..2.0).contains(&(count.value / published(22) as f64)), "{count:?}");
    assert_eq!(memory_bytes.high, f64::from(8 << 20));
}

#[test]
fn small_boards_are_counted_at_once() {
    for n in 1..=16 {
        let Interval { low, value, high, .. } = estimate(n, 8, Duration::MAX).count;
        assert_eq!([low, value, high], [published(n) as f64; 3]);
    }
}
