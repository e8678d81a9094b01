use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, money: Vec<usize>) -> i64 {
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    for coin in money {
        (coin..=n).for_each(|sum| ways[sum] = (ways[sum] + ways[sum - coin]) % 1_000_000_007);
    }
    ways[n]
}

/// An amount of `size`, and a few small coins or `many` of any value.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, Vec<i64>) {
    let n = size.min(100_000) as i64;
    let (count, most) = if shape == "many" { (100, n) } else { (rng.count(2..=8), n.min(30)) };
    (n, rng.distinct_ints(count, 1..=most))
}
