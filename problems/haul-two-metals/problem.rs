use crate::kit::*;

programs!(reference, generator, validator);

fn reference(a: i64, b: i64, g: Vec<i64>, s: Vec<i64>, w: Vec<i64>, t: Vec<i64>) -> i64 {
    // The soonest that `need` can arrive from these stocks, found one bit at a time.
    let soonest = |need: i64, stock: &dyn Fn(usize) -> i64| {
        let moved = |hours: i64| {
            (0..g.len()).map(|i| stock(i).min((hours / t[i] + 1) / 2 * w[i])).sum::<i64>()
        };
        let add =
            |hours: i64, bit: u32| hours + (i64::from(moved(hours + (1 << bit) - 1) < need) << bit);
        (0..49).rev().fold(0, add)
    };
    soonest(a, &|i| g[i]).max(soonest(b, &|i| s[i])).max(soonest(a + b, &|i| g[i] + s[i]))
}

/// `size` towns, many of which lack a metal. Amounts are small, or `large`.
fn generator(
    rng: Rng,
    size: usize,
    shape: String,
) -> (i64, i64, Vec<i64>, Vec<i64>, Vec<i64>, Vec<i64>) {
    let count = size.min(100_000);
    let (stock, load, hours) = if shape == "large" {
        (2_000_000_000 / (count as i64 + 1), 100, 100_000)
    } else {
        (40, 6, 9)
    };
    let stocks = |()| (0..count).map(|_| rng.int(-stock / 2..=stock).max(0)).collect::<Vec<_>>();
    let [g, s] = [(); 2].map(stocks);
    let [a, b] = [&g, &s].map(|metal| rng.int(0..=metal.iter().sum::<i64>().min(1_000_000_000)));
    (a, b, g, s, rng.ints(count, 1..=load), rng.ints(count, 1..=hours))
}

fn validator(a: i64, b: i64, g: Vec<i64>, s: Vec<i64>, _w: Vec<i64>, _t: Vec<i64>) -> bool {
    a <= g.iter().sum() && b <= s.iter().sum()
}
