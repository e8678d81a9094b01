use crate::kit::*;

programs!(reference, generator);

fn reference(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(|x| x + (1 << x.trailing_ones().saturating_sub(1))).collect()
}

/// `size` numbers of up to `size` bits that end in a run of ones.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let number = |_| {
        let bits = rng.count(1..=size.min(49));
        rng.int(0..=(1 << bits) - 1) | ((1 << rng.count(0..=bits)) - 1)
    };
    ((0..size.min(100_000)).map(number).collect(),)
}
