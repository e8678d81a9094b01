use crate::kit::*;

programs!(reference, generator, validator);

fn reference(k: i64, ranges: Vec<[i64; 2]>) -> Vec<f64> {
    let heights = heights(k);
    let area = |[start, b]: [i64; 2]| {
        let end = heights.len() as i64 - 1 + b;
        let doubled: i64 =
            (start..end).map(|x| heights[x as usize] + heights[x as usize + 1]).sum();
        if start > end { -1.0 } else { doubled as f64 / 2.0 }
    };
    ranges.into_iter().map(area).collect()
}

fn heights(k: i64) -> Vec<i64> {
    let next = |&y: &i64| (y > 1).then_some(if y % 2 == 0 { y / 2 } else { 3 * y + 1 });
    std::iter::successors(Some(k), next).collect()
}

/// `size` ranges, most of them not empty. No `k` this small has too large an area.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, Vec<[i64; 2]>) {
    let k = rng.int(2..=(10 * size as i64).min(9000));
    let most = heights(k).len() as i64 * 2 / 3;
    (k, (0..size.min(10_000)).map(|_| [rng.int(0..=most), -rng.int(0..=most)]).collect())
}

fn validator(k: i64, ranges: Vec<[i64; 2]>) -> bool {
    reference(k, ranges).into_iter().all(|area| area <= f64::from(1 << 27))
}
