use crate::kit::*;

programs!(reference, generator);

fn reference(numbers: Vec<i64>, target: i64) -> usize {
    ways(&numbers, target)
}

fn ways(numbers: &[i64], target: i64) -> usize {
    match numbers {
        [] => usize::from(target == 0),
        [first, rest @ ..] => ways(rest, target - first) + ways(rest, target + first),
    }
}

/// `size` numbers, and a target that random signs give unless they give 0.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, i64) {
    let numbers = rng.ints(size.clamp(2, 20), 1..=(3 * size as i64).min(50));
    let sum: i64 = numbers.iter().map(|number| number * rng.pick(&[-1, 1])).sum();
    (numbers, sum.abs().max(1))
}
