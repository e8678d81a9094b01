use crate::kit::*;

programs!(reference, generator, validator);

/// The sides follow from their sum and their product.
fn reference(brown: i64, yellow: i64) -> [i64; 2] {
    let sum = brown / 2 + 2;
    let difference = (sum * sum - 4 * (brown + yellow)).max(0).isqrt();
    [(sum + difference) / 2, (sum - difference) / 2]
}

/// The yellow part's sides are at most `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, usize) {
    let height = rng.count(1..=size.min(1249));
    let width = rng.count(height..=size.min(2498 - height));
    (2 * (width + height) + 4, width * height)
}

fn validator(brown: i64, yellow: i64) -> bool {
    let [width, height] = reference(brown, yellow);
    2 * (width + height) - 4 == brown && (width - 2) * (height - 2) == yellow
}
