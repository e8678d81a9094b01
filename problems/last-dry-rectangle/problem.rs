use crate::kit::*;

programs!(reference, generator, validator);

const MOST_CELLS: usize = 500_000;

fn reference(m: usize, n: usize, h: usize, w: usize, drops: Vec<[usize; 2]>) -> [usize; 2] {
    let mut times = vec![usize::MAX; m * n];
    for (time, [r, c]) in drops.into_iter().enumerate() {
        times[r * n + c] = time;
    }
    // Each cell becomes the minimum of a window that doubles, first rightwards and then down.
    for (length, stride) in [(w, 1), (h, n)] {
        let mut covered = 1;
        while covered < length {
            let shift = covered.min(length - covered);
            times = times.iter().zip(&times[shift * stride..]).map(|(&a, &b)| a.min(b)).collect();
            covered += shift;
        }
    }
    let corners = (0..=m - h).flat_map(|r| (0..=n - w).map(move |c| [r, c]));
    corners.min_by_key(|&[r, c]| Reverse(times[r * n + c])).unwrap_or_default()
}

/// Of about `size` cells. Every one gets wet in a `soaked` grid, and few in a `sparse` one.
fn generator(
    rng: Rng,
    size: usize,
    shape: String,
) -> (usize, usize, usize, usize, Vec<[usize; 2]>) {
    let most = size.min(MOST_CELLS);
    let m = match shape.as_str() {
        "row" => 1,
        "column" => most,
        _ => rng.count(most.isqrt().div_ceil(2)..=most.isqrt()),
    };
    let n = most / m;
    let count = match shape.as_str() {
        "soaked" => m * n,
        "sparse" => most.div_ceil(20_000),
        _ => rng.count(1..=(m * n).div_ceil(2)),
    };
    let cells = rng.distinct_ints(count, 0..=(m * n) as i64 - 1);
    let drops = cells.into_iter().map(|cell| [cell as usize / n, cell as usize % n]).collect();
    let side = |most: usize| rng.count(most.div_ceil(6)..=most.div_ceil(3));
    (m, n, side(m), side(n), drops)
}

fn validator(m: usize, n: usize, _h: usize, _w: usize, _drops: Vec<[usize; 2]>) -> bool {
    m * n <= MOST_CELLS
}
