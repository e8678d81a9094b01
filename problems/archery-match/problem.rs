use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: i64, info: Vec<i64>) -> Vec<i64> {
    // For each number of arrows spent, the best lead and its counts, from ring 0 upwards.
    let mut best: BTreeMap<i64, (i64, Vec<i64>)> = BTreeMap::from([(0, (0, Vec::new()))]);
    for (points, &rival) in (0..).zip(info.iter().rev()) {
        for (spent, (lead, counts)) in std::mem::take(&mut best) {
            for arrows in 0..=n - spent {
                let gain = if arrows > rival { points } else { -points * rival.signum() };
                let way = (lead + gain, [&counts[..], &[arrows]].concat());
                if best.get(&(spent + arrows)).is_none_or(|known| *known < way) {
                    best.insert(spent + arrows, way);
                }
            }
        }
    }
    let (lead, counts) = &best[&n];
    if *lead > 0 { counts.iter().rev().copied().collect() } else { vec![-1] }
}

/// `size` arrows, which lean towards the high rings.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, Vec<usize>) {
    let (n, lowest) = (size.min(10), rng.count(3..=10));
    let mut info = vec![0; 11];
    (0..n).for_each(|_| info[rng.count(0..=lowest)] += 1);
    (n, info)
}

fn validator(n: i64, info: Vec<i64>) -> bool {
    info.iter().sum::<i64>() == n
}
