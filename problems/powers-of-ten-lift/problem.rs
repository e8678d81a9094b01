use crate::kit::*;

programs!(reference, generator);

fn reference(storey: i64) -> i64 {
    if storey <= 1 {
        return storey;
    }
    let (rest, digit) = (storey / 10, storey % 10);
    (digit + reference(rest)).min(10 - digit + reference(rest + 1))
}

/// Up to `size` digits, mostly near 5, where the choice is close.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64,) {
    let digits = (0..size.min(8)).map(|_| rng.pick(&[0, 4, 4, 5, 5, 5, 6, 9]));
    (digits.fold(0, |number, digit| 10 * number + digit).max(1),)
}
