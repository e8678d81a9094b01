use crate::kit::*;

programs!(reference, generator);

fn reference(mut n: i64, mut k: i64, enemy: Vec<i64>) -> usize {
    let mut paid = BinaryHeap::new();
    let is_cleared = |cost: &&i64| {
        paid.push(**cost);
        n -= **cost;
        if n < 0 {
            n += paid.pop().unwrap_or_default();
            k -= 1;
        }
        k >= 0
    };
    enemy.iter().take_while(is_cleared).count()
}

/// `size` rounds, with means for most of them. `heavy` ones add up to more than 32 bits hold.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, i64, Vec<i64>) {
    let count = size.min(1_000_000) as i64;
    let most = if shape == "heavy" { 1_000_000 } else { count.clamp(5, 999) };
    let n = rng.int(count * most / 16..=count * most / 4).clamp(1, 1_000_000_000);
    (n, rng.int(count / 8..=count / 3).max(1), rng.ints(count as usize, 1..=most))
}
