use crate::kit::*;

programs!(reference, generator, validator);

/// A bit is 1 when its index, from 0, has no digit 2 in base 5.
fn ones_before(index: i64) -> i64 {
    let digits = (0..=20).map(|place| (index / 5_i64.pow(place) % 5, 4_i64.pow(place)));
    digits.fold(0, |lower, (digit, block)| match digit {
        0 | 1 => digit * block + lower,
        2 => 2 * block,
        _ => (digit - 1) * block + lower,
    })
}

fn reference(_n: i64, l: i64, r: i64) -> i64 {
    ones_before(r) - ones_before(l - 1)
}

/// `size` steps, and a range around a 1, as nearly all of a long string is zeros.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64, i64) {
    let n = size.min(20) as u32;
    let one = 1 + (0..n).fold(0, |index, _| 5 * index + rng.pick(&[0, 1, 3, 4]));
    let (length, reach) = (5_i64.pow(n), 500_000);
    (n.into(), rng.int((one - reach).max(1)..=one), rng.int(one..=length.min(one + reach)))
}

fn validator(n: i64, l: i64, r: i64) -> bool {
    r <= 5_i64.pow(n as u32) && r - l < 10_000_000
}
