use crate::kit::*;

programs!(reference, generator);

fn reference(mut land: Vec<Vec<i64>>) -> usize {
    let (height, width) = (land.len(), land[0].len());
    let mut drained = vec![0; width];
    for start in 0..height * width {
        let mut stack = vec![(start / width, start % width)];
        let (mut size, mut left, mut right) = (0, start % width, start % width);
        while let Some((row, column)) = stack.pop() {
            if std::mem::take(&mut land[row][column]) == 1 {
                (size, left, right) = (size + 1, left.min(column), right.max(column));
                stack.extend(neighbours((row, column), (height, width)));
            }
        }
        drained[left..=right].iter_mut().for_each(|total| *total += size);
    }
    drained.into_iter().max().unwrap_or(0)
}

/// Sides up to `size`, or else a square of `scattered` pools, wide `layers` or one `dense` pool.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let most = size.min(500);
    let side = || if shape.is_empty() { rng.count(most.div_ceil(2)..=most) } else { most };
    let (height, width) = (side(), side());
    let share = |row: usize| match shape.as_str() {
        "scattered" => 0.3,
        "layers" => [0.95, 0.95, 0.95, 0.0][row % 4],
        "dense" => 0.7,
        _ => 0.5,
    };
    ((0..height).map(|row| (0..width).map(|_| rng.chance(share(row)).into()).collect()).collect(),)
}
