use crate::kit::*;

programs!(reference, generator, validator);

fn reference(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> i64 {
    let mut ways = vec![0; m + 1];
    ways[1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            let sum = (ways[x] + ways[x - 1]) % 1_000_000_007;
            ways[x] = if puddles.contains(&[x, y]) { 0 } else { sum };
        }
    }
    ways[m]
}

/// Sides of up to `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, usize, Vec<[usize; 2]>) {
    let side = size.clamp(2, 100);
    let (m, n) = (rng.count(side / 2 + 1..=side), rng.count(side / 2..=side));
    let between: Vec<_> = (1..m * n - 1).map(|cell| [cell % m + 1, cell / m + 1]).collect();
    (m, n, rng.sample(&between, (side / 2).min(10)))
}

fn validator(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> bool {
    m * n > 1 && !puddles.contains(&[1, 1]) && !puddles.contains(&[m, n])
}
