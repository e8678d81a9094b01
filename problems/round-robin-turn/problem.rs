use crate::kit::*;

programs!(reference, generator);

fn reference(food_times: Vec<i64>, mut k: i64) -> i64 {
    let mut rounds = 0;
    for (done, time) in sorted(food_times.iter().copied()).into_iter().enumerate() {
        let left = (food_times.len() - done) as i64;
        let seconds = (time - rounds) * left;
        if k < seconds {
            let mut unfinished = (1..).zip(&food_times).filter(|&(_, &needed)| needed >= time);
            return unfinished.nth((k % left) as usize).map_or(-1, |(number, _)| number);
        }
        (k, rounds) = (k - seconds, time);
    }
    -1
}

/// `size` items, and a `k` in the later half of the work. Times may be `long`, or long and `tied`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, i64) {
    let count = size.min(200_000);
    let times = match shape.as_str() {
        "long" => rng.ints(count, 1..=100_000_000),
        "tied" => rng.ints(count, 99_999_998..=100_000_000),
        _ => rng.ints(count, 1..=(count as i64 + 2).min(1000)),
    };
    let total: i64 = times.iter().sum();
    (times, rng.int((total + 1) / 2..=total))
}
