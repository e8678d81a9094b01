use crate::kit::*;

programs!(reference, generator, validator);

fn reference(scoville: Vec<i64>, k: i64) -> i64 {
    let (mixes, is_reached) = mix(scoville, k);
    if is_reached { mixes.len() as i64 } else { -1 }
}

/// The values that are made, and whether they reach `k`.
fn mix(scoville: Vec<i64>, k: i64) -> (Vec<i64>, bool) {
    let mut heap: BinaryHeap<_> = scoville.into_iter().map(Reverse).collect();
    let mut mixes = Vec::new();
    while let Some(Reverse(least)) = heap.pop().filter(|least| least.0 < k) {
        let Some(Reverse(second)) = heap.pop() else { return (mixes, false) };
        mixes.push(least + 2 * second);
        heap.push(Reverse(least + 2 * second));
    }
    (mixes, true)
}

/// `size` values, which may all be `zeros`, with a `K` that is `near` or `far`. No mix exceeds both
/// `7 * K` and three million, so none overflows.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, i64) {
    let count = size.clamp(2, 1_000_000);
    let (most, k) = match shape.as_str() {
        "zeros" => (0, 1),
        "near" => (1_000_000, 200_000),
        "far" => (1_000_000, 300_000_000),
        _ => (count as i64, rng.int(0..=10 * count as i64)),
    };
    (rng.ints(count, 0..=most), k)
}

fn validator(scoville: Vec<i64>, k: i64) -> bool {
    mix(scoville, k).0.into_iter().all(|value| i32::try_from(value).is_ok())
}
