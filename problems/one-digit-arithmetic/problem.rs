use crate::kit::*;

programs!(reference, generator, validator);

fn reference(digit: i64, number: i64) -> i64 {
    fewest(digit, number, |a, b| a / b)
}

fn fewest(digit: i64, number: i64, divide: fn(i64, i64) -> i64) -> i64 {
    // Each value is listed once, under the fewest digits that make it.
    let (mut made, mut seen) = (Vec::<Vec<i64>>::new(), BTreeSet::from([0]));
    for count in 1..=8 {
        let mut values = vec![10_i64.pow(count) / 9 * digit];
        for (left, right) in made.iter().zip(made.iter().rev()) {
            for &a in left {
                values.extend(right.iter().flat_map(|&b| [a + b, a - b, a * b, divide(a, b)]));
            }
        }
        if values.contains(&number) {
            return count.into();
        }
        values.retain(|value| seen.insert(*value));
        made.push(values);
    }
    -1
}

/// Most large numbers cannot be made, so `number` stays within `size` squared.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64) {
    let input = || (rng.int(1..=9), rng.int(1..=(size as i64).pow(2).min(32_000)));
    std::iter::repeat_with(input)
        .find(|&(digit, number)| validator(digit, number))
        .unwrap_or((1, 1))
}

fn validator(digit: i64, number: i64) -> bool {
    let rounding_down = |a: i64, b: i64| (a * b.signum()).div_euclid(b.abs());
    reference(digit, number) == fewest(digit, number, rounding_down)
}
