use crate::kit::*;

programs!(reference, generator, validator);

/// Keeps the all-yellow seconds of one common period, taking in one light at a time.
fn reference(signals: Vec<[i64; 3]>) -> i64 {
    let (mut period, mut seconds) = (1, vec![1]);
    for [green, yellow, red] in signals {
        let own = green + yellow + red;
        let repeats = own / gcd(own, period);
        let later = (0..repeats).flat_map(|turn| seconds.iter().map(move |at| at + turn * period));
        seconds = later.filter(|at| (green + 1..=green + yellow).contains(&(at % own))).collect();
        period *= repeats;
    }
    seconds.first().copied().unwrap_or(-1)
}

/// `size` lights, with short yellows so that they are slow to agree.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<[i64; 3]>,) {
    let light = |_| {
        let (green, yellow) = (rng.int(1..=12), rng.int(1..=4));
        [green, yellow, rng.int(1..=20 - green - yellow)]
    };
    ((0..size.clamp(2, 5)).map(light).collect(),)
}

fn validator(signals: Vec<[i64; 3]>) -> bool {
    signals.iter().all(|light| light.iter().sum::<i64>() <= 20)
}
