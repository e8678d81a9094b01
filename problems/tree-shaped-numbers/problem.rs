use crate::kit::*;

programs!(reference, generator);

const MOST: i64 = 1_000_000_000_000_000;

fn reference(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(|number| is_tree(number).into()).collect()
}

/// With places counted from 1 at the right, a node's lowest set bit tells its height.
fn is_tree(number: i64) -> bool {
    let length = number.ilog2() + 1;
    let root = 1 << length.ilog2();
    let is_set = |place: u32| (number >> (place - 1)) & 1 == 1;
    (1..=length).filter(|&place| place != root && is_set(place)).all(|place| {
        let lowest = 1 << place.trailing_zeros();
        is_set((place - lowest) | (2 * lowest))
    })
}

/// The bits of a random tree that is rooted at `place` and stays below [`MOST`].
fn grow(rng: &Rng, place: u32) -> i64 {
    let step = (1 << place.trailing_zeros()) / 2;
    let children = [place - step, place + step].into_iter();
    let kept = children.filter(|&child| step > 0 && child < 50 && rng.chance(0.8));
    (1 << (place - 1)) + kept.map(|child| grow(rng, child)).sum::<i64>()
}

/// Trees, and trees with one bit flipped, as random numbers are hardly ever trees. `counting` gives
/// the numbers from 1 up.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let count = size.min(10_000);
    if shape == "counting" {
        return ((1..=count as i64).collect(),);
    }
    let number = |_| {
        let root = 1 << rng.count(1..=count.min(5));
        let flip = i64::from(rng.chance(0.6)) << rng.count(0..=(2 * root - 2).min(49));
        (grow(&rng, root as u32) ^ flip).clamp(1, MOST)
    };
    ((0..count).map(number).collect(),)
}
