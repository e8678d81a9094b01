use crate::kit::*;

programs!(reference, generator);

fn reference(players: Vec<i64>, m: i64, k: usize) -> i64 {
    let mut running = vec![0; players.len() + k];
    let mut started = 0;
    for (hour, count) in players.into_iter().enumerate() {
        let missing = (count / m - running[hour]).max(0);
        running[hour..hour + k].iter_mut().for_each(|servers| *servers += missing);
        started += missing;
    }
    started
}

/// Up to `size` players an hour, and an `m` small enough that they need servers.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, i64, i64) {
    let most = size.min(1000) as i64;
    (rng.ints(24, 0..=most), rng.int(1..=most.isqrt()), rng.int(1..=rng.pick(&[6, 24])))
}
