use crate::kit::*;

programs!(reference, generator);

fn reference(info: Vec<[usize; 2]>, n: usize, m: usize) -> i64 {
    // The most that B can spare A, by the room that B has.
    let mut spared = vec![0; m];
    for &[a, b] in &info {
        (b..m).rev().for_each(|room| spared[room] = spared[room].max(spared[room - b] + a));
    }
    let least = info.iter().map(|item| item[0]).sum::<usize>() - spared[m - 1];
    if least < n { least as i64 } else { -1 }
}

/// `size` items, with limits that make both people take some.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<i64>>, usize, usize) {
    let count = size.min(40);
    let info = (0..count).map(|_| rng.ints(2, 1..=3)).collect();
    (info, rng.count(count / 2 + 1..=3 * count), rng.count(count / 2 + 1..=3 * count / 2))
}
