use crate::kit::*;

programs!(reference, generator);

fn reference(a: Vec<i64>, b: Vec<i64>) -> i64 {
    let candidate = |(divided, others): (&Vec<i64>, &Vec<i64>)| {
        let divisor = divided.iter().copied().fold(0, gcd);
        others.iter().all(|number| number % divisor != 0).then_some(divisor)
    };
    [(&a, &b), (&b, &a)].into_iter().filter_map(candidate).max().unwrap_or(0)
}

/// `size` multiples of a factor in each array. One multiple of both leaves the larger `spoiled`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, Vec<i64>) {
    let count = size.min(500_000);
    let most = (10 * count as i64).min(10_000);
    let factors = sorted(rng.ints(2, 1..=most));
    let mut arrays = [0, 1].map(|side| {
        let multiple =
            |times: i64| factors[side] * (times - i64::from(times % factors[1 - side] == 0)).max(1);
        rng.ints(count, 1..=most).into_iter().map(multiple).collect::<Vec<_>>()
    });
    if shape == "spoiled" {
        arrays[0][rng.count(0..=count - 1)] = factors[0] * factors[1];
    }
    let [a, b] = arrays;
    if rng.chance(0.5) { (a, b) } else { (b, a) }
}
