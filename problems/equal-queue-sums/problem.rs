use crate::kit::*;

programs!(reference, generator);

/// The first queue is always a window on the ring of all elements, whose ends only move forward.
fn reference(queue1: Vec<i64>, queue2: Vec<i64>) -> i64 {
    let (n, ring) = (queue1.len(), [queue1, queue2].concat());
    let total: i64 = ring.iter().sum();
    let mut doubled_sums = vec![0];
    for (index, element) in ring.repeat(2).into_iter().enumerate() {
        doubled_sums.push(doubled_sums[index] + 2 * element);
    }
    let moves = (0..2 * n).find_map(|start| {
        Some(start + doubled_sums[n..].binary_search(&(doubled_sums[start] + total)).ok()?)
    });
    moves.map_or(-1, |moves| moves as i64)
}

/// Two queues of `size` small elements with an even total, or `large` ones that can be balanced.
/// In `late`, one element near the end is half the total.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, Vec<i64>) {
    let n = size.min(300_000);
    let mut ring = rng.ints(2 * n, 1..=8);
    match shape.as_str() {
        "large" => {
            let half = rng.ints(n, 1..=1_000_000_000);
            ring = [rng.shuffled(half.clone()), half].concat();
            ring.rotate_left(n / 3);
        }
        "late" => {
            ring.fill(1);
            ring[2 * n - 2] = 2 * n as i64 - 1;
        }
        _ => ring[0] += ring.iter().sum::<i64>() % 2,
    }
    (ring[..n].to_vec(), ring[n..].to_vec())
}
