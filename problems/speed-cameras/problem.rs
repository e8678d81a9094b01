use crate::kit::*;

programs!(reference, generator, validator);

/// From the right, with each camera at the start of a route.
fn reference(routes: Vec<[i64; 2]>) -> usize {
    let mut cameras: Vec<i64> = Vec::new();
    for [from, to] in sorted(routes).into_iter().rev() {
        if cameras.last().is_none_or(|&camera| camera > to) {
            cameras.push(from);
        }
    }
    cameras.len()
}

/// `size` routes, which may be `short` or `long`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[i64; 2]>,) {
    let count = size.min(10_000);
    let end = 3 * count as i64;
    let longest = match shape.as_str() {
        "short" => 3,
        "long" => end,
        _ => 4 * end.isqrt(),
    };
    let route = |from: i64| [from, end.min(from + rng.int(1..=longest))];
    (rng.ints(count, -end..=end - 1).into_iter().map(route).collect(),)
}

fn validator(routes: Vec<[i64; 2]>) -> bool {
    routes.iter().all(|[from, to]| from <= to)
}
