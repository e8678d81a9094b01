use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, _m: usize, roads: Vec<[usize; 2]>, k: usize, log: Vec<usize>) -> i64 {
    // The most entries that can stay as they are, with the car now at each place.
    let mut kept = vec![None; n + 1];
    kept[log[0]] = Some(1);
    for &place in &log[1..] {
        let before = kept.clone();
        for &[a, b] in &roads {
            (kept[a], kept[b]) = (kept[a].max(before[b]), kept[b].max(before[a]));
        }
        kept[place] = kept[place].map(|count| count + 1);
    }
    kept[log[k - 1]].map_or(-1, |count| k as i64 - count)
}

/// `size` places with few roads, or `dense` ones, and a real trip with some entries spoiled.
fn generator(
    rng: Rng,
    size: usize,
    shape: String,
) -> (usize, usize, Vec<[usize; 2]>, usize, Vec<usize>) {
    let (n, k) = (size.clamp(2, 200), size.clamp(2, 100));
    let roads = rng.graph(n, Vec::new(), if shape == "dense" { 10_000 } else { n + n / 3 });
    let roads: Vec<_> = roads.into_iter().map(|road| road.map(|place| place + 1)).collect();
    let drive = |at: &usize| {
        let from_here: Vec<_> = roads.iter().filter(|road| road.contains(at)).collect();
        Some(rng.pick(&from_here).iter().sum::<usize>() - at)
    };
    let trip = std::iter::successors(Some(roads[0][0]), drive).take(k);
    let log = trip.map(|place| if rng.chance(0.3) { rng.count(1..=n) } else { place }).collect();
    (n, roads.len(), roads, k, log)
}
