use crate::kit::*;

programs!(reference, generator, validator);

/// The most that `bridge_length` times the number of trucks may be.
const MOST_SECONDS: usize = 100_000;

fn reference(bridge_length: usize, weight: i64, truck_weights: Vec<i64>) -> usize {
    let mut entries: Vec<usize> = Vec::new();
    let (mut oldest, mut load, mut second) = (0, 0, 0);
    for truck in &truck_weights {
        (load, second) = (load + truck, second + 1);
        while load > weight {
            second = second.max(entries[oldest] + bridge_length);
            load -= truck_weights[oldest];
            oldest += 1;
        }
        entries.push(second);
    }
    second + bridge_length
}

/// `size` trucks. If they are `light`, the bridge can bear them on about half its length.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, i64, Vec<i64>) {
    let count = size.min(10_000);
    let length = rng.count(1..=(count + 2).min(MOST_SECONDS / count));
    let weight = rng.int(1..=(10 * count as i64).min(10_000));
    let heaviest = if shape == "light" { (4 * weight / length as i64).min(weight) } else { weight };
    (length, weight, rng.ints(count, 1..=heaviest))
}

fn validator(bridge_length: usize, _weight: i64, truck_weights: Vec<i64>) -> bool {
    bridge_length * truck_weights.len() <= MOST_SECONDS
}
