use crate::kit::*;

programs!(reference, generator, validator);

fn reference(price: i64) -> i64 {
    let percent = match price {
        500_000.. => 80,
        300_000.. => 90,
        100_000.. => 95,
        _ => 100,
    };
    price * percent / 100
}

fn generator(rng: Rng, size: usize, _shape: String) -> (i64,) {
    (10 * rng.int(1..=(size as i64 * 10_000).min(100_000)),)
}

fn validator(price: i64) -> bool {
    price % 10 == 0
}
