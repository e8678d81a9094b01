use crate::kit::*;

programs!(reference, generator, validator);

/// -1 if there is no way.
fn reference(n: usize, start: usize, end: usize, roads: Vec<[usize; 3]>, traps: Vec<usize>) -> i64 {
    let mut bit = vec![0; n + 1];
    traps.iter().enumerate().for_each(|(index, &trap)| bit[trap] = 1 << index);
    let mut ways = vec![Vec::new(); n + 1];
    for [from, to, time] in roads {
        ways[from].push((to, time, 0));
        ways[to].push((from, time, 1));
    }
    let mut done = vec![vec![false; 1 << traps.len()]; n + 1];
    let mut heap = BinaryHeap::from([(Reverse(0), start, 0_usize)]);
    while let Some((Reverse(so_far), room, sprung)) = heap.pop() {
        if room == end {
            return so_far as i64;
        }
        if !std::mem::replace(&mut done[room][sprung], true) {
            for &(to, time, reversals) in &ways[room] {
                if (sprung & (bit[room] | bit[to])).count_ones() % 2 == reversals {
                    heap.push((Reverse(so_far + time), to, sprung ^ bit[to]));
                }
            }
        }
    }
    -1
}

/// `size` rooms along a corridor that works only thanks to its traps. Other roads join rooms that
/// are near each other, or any two if `tangled`.
fn generator(
    rng: Rng,
    size: usize,
    shape: String,
) -> (usize, usize, usize, Vec<[usize; 3]>, Vec<usize>) {
    let n = size.clamp(2, 1000);
    let (reach, extra, longest) =
        if shape == "tangled" { (n, 2 * n, 3000) } else { (3, n * 2 / 3, 20) };
    let rooms = rng.shuffled(1..=n);
    let traps = rng.sample(&rooms[1..n - 1], (n / 2).min(10));
    let corridor = (1..n).map(|to| (to - 1, to, traps.contains(&rooms[to - 1])));
    let others = (0..extra).map(|_| {
        let from = rng.count(0..=n - 2);
        (from, rng.count(from + 1..=(from + reach).min(n - 1)), rng.chance(0.5))
    });
    let road = |(a, b, is_backwards): (usize, usize, bool)| {
        let (from, to) = if is_backwards { (b, a) } else { (a, b) };
        [rooms[from], rooms[to], rng.count(1..=longest)]
    };
    (n, rooms[0], rooms[n - 1], rng.shuffled(corridor.chain(others).map(road)), traps)
}

fn validator(
    n: usize,
    start: usize,
    end: usize,
    roads: Vec<[usize; 3]>,
    traps: Vec<usize>,
) -> bool {
    all_distinct(traps.iter().chain([&start, &end]))
        && roads.iter().all(|[from, to, _]| from != to)
        && reference(n, start, end, roads, traps) > 0
}
