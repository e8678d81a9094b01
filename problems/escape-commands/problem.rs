use crate::kit::*;

programs!(reference, generator, validator);

/// As far down as the spare steps allow, then left, then to and fro, and only then to the goal.
fn reference(n: usize, _m: usize, x: usize, y: usize, r: usize, c: usize, k: usize) -> String {
    let distance = x.abs_diff(r) + y.abs_diff(c);
    if k < distance || (k - distance) % 2 == 1 {
        return "impossible".to_owned();
    }
    let detours = (k - distance) / 2;
    let below = detours.min(n - x.max(r));
    let beside = (detours - below).min(y.min(c) - 1);
    let (row, column) = (x.max(r) + below, y.min(c) - beside);
    let idle = detours - below - beside;
    let legs = [("d", row - x), ("l", y - column), ("rl", idle), ("r", c - column), ("u", row - r)];
    legs.map(|(steps, times)| steps.repeat(times)).concat()
}

/// `size` rows, and a number of steps that is usually possible.
fn generator(rng: Rng, size: usize, _shape: String) -> [usize; 7] {
    let n = size.clamp(2, 50);
    let m = rng.count(2..=(n + 2).min(50));
    let ends = rng.sample(&Vec::from_iter(0..n * m), 2);
    let [(x, y), (r, c)] = [ends[0], ends[1]].map(|cell| (cell / m + 1, cell % m + 1));
    let possible = x.abs_diff(r) + y.abs_diff(c) + 2 * rng.count(0..=n);
    [n, m, x, y, r, c, if rng.chance(0.8) { possible } else { rng.count(1..=possible) }]
}

fn validator(_n: usize, _m: usize, x: usize, y: usize, r: usize, c: usize, _k: usize) -> bool {
    (x, y) != (r, c)
}
