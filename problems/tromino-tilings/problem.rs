use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize) -> i64 {
    // The counts for six widths in a row, from 0.
    let mut ways = [1_i64, 1, 3, 10, 23, 62];
    for _ in 0..n {
        let next = ways[5] + 2 * ways[4] + 6 * ways[3] + ways[2] - ways[0];
        ways.rotate_left(1);
        ways[5] = next.rem_euclid(1_000_000_007);
    }
    ways[0]
}

fn generator(rng: Rng, size: usize, _shape: String) -> (usize,) {
    (rng.count(1..=size.min(100_000)),)
}
