use crate::kit::*;

programs!(reference, generator, validator);

const NEVER: i64 = i64::MAX / 2;

/// How many degrees from the outside temperature the range starts and ends.
fn gaps(outside: i64, t1: i64, t2: i64) -> (usize, usize) {
    let [low, high] = [t1, t2].map(|end| end.abs_diff(outside) as usize);
    (low.min(high), low.max(high))
}

/// Backwards: the least cost still to come, by the degrees between inside and outside.
fn reference(outside: i64, t1: i64, t2: i64, a: i64, b: i64, onboard: Vec<i64>) -> i64 {
    let (near, far) = gaps(outside, t1, t2);
    let earlier = |later: Vec<i64>, &passengers: &i64| {
        let least = |gap: usize| match passengers {
            1 if !(near..=far).contains(&gap) => NEVER,
            _ => later[gap.saturating_sub(1)]
                .min(later[gap] + b)
                .min(later.get(gap + 1).unwrap_or(&NEVER) + a),
        };
        (0..later.len()).map(least).collect()
    };
    onboard.iter().rev().fold(vec![0; 60], earlier)[0]
}

/// `size` minutes, with rides of random lengths. If `costly`, one long ride at the top prices.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, i64, i64, i64, i64, Vec<i64>) {
    let count = size.clamp(2, 1000);
    let near = rng.count(1..=(count / 2).min(20));
    let far = near as i64 + rng.int(1..=rng.pick(&[2, 20]));
    let cold = rng.int(-10..=40 - far);
    let [t1, t2] = [cold + near as i64, cold + far];
    let (outside, t1, t2) = rng.pick(&[(cold, t1, t2), (30 - cold, 30 - t2, 30 - t1)]);
    let (cheapest, change) = if shape == "costly" { (100, 0.0) } else { (1, 0.2) };
    let mut onboard = vec![0; near];
    let rides = std::iter::successors(Some(1), |&on| Some(on ^ i64::from(rng.chance(change))));
    onboard.extend(rides.take(count - near));
    (outside, t1, t2, rng.int(cheapest..=100), rng.int(cheapest..=100), onboard)
}

fn validator(outside: i64, t1: i64, t2: i64, _a: i64, _b: i64, onboard: Vec<i64>) -> bool {
    let first_ride = onboard.iter().position(|&passengers| passengers == 1);
    !(t1..=t2).contains(&outside) && first_ride >= Some(gaps(outside, t1, t2).0)
}
