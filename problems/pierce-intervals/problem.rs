use crate::kit::*;

programs!(reference, generator, validator);

fn reference(targets: Vec<[i64; 2]>) -> usize {
    let (mut points, mut leftmost) = (0, i64::MAX);
    for [start, end] in sorted(targets).into_iter().rev() {
        if end <= leftmost {
            (points, leftmost) = (points + 1, start);
        }
    }
    points
}

/// `size` short intervals that often touch, or that are spread over the `wide` range.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[i64; 2]>,) {
    let count = size.min(500_000);
    let (span, longest) =
        if shape == "wide" { (100_000_000, 50_000) } else { (count as i64 + 5, 6) };
    let interval = |start: i64| [start, span.min(start + rng.int(1..=longest))];
    (rng.ints(count, 0..=span - 1).into_iter().map(interval).collect(),)
}

fn validator(targets: Vec<[i64; 2]>) -> bool {
    targets.iter().all(|[start, end]| start < end)
}
