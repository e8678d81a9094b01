use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: i64, k: i64) -> Vec<i64> {
    // From the back: each new first number moves the later ones that are not below it up by one.
    let (mut order, mut rank) = (Vec::new(), k - 1);
    for length in 1..=n {
        let first = rank % length + 1;
        rank /= length;
        order.iter_mut().for_each(|later| *later += i64::from(*later >= first));
        order.insert(0, first);
    }
    order
}

/// `size` numbers, and a `k` that a double holds exactly.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64) {
    let n = size.min(20) as i64;
    (n, rng.int(1..=(1..=n).product::<i64>().min((1 << 53) - 1)))
}

fn validator(n: i64, k: i64) -> bool {
    k <= (1..=n).product()
}
