use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mats: Vec<i64>, park: Vec<Vec<String>>) -> i64 {
    // The side of the largest free square that ends at each cell, shifted by one.
    let mut sides = vec![vec![0; park[0].len() + 1]; park.len() + 1];
    for (r, row) in park.iter().enumerate() {
        for c in (0..row.len()).filter(|&c| row[c] == "-1") {
            sides[r + 1][c + 1] = 1 + sides[r][c].min(sides[r][c + 1]).min(sides[r + 1][c]);
        }
    }
    mats.into_iter()
        .filter(|mat| sides.iter().flatten().any(|side| side >= mat))
        .max()
        .unwrap_or(-1)
}

/// `size` rows with few enough cells taken that some mats fit.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<Vec<String>>) {
    let height = size.min(50);
    let width = rng.count(height / 2 + 1..=height);
    let cell =
        |_| if rng.chance(0.8 / height as f64) { rng.word(1..=1, UPPER) } else { "-1".into() };
    let park = (0..height).map(|_| (0..width).map(cell).collect()).collect();
    (rng.distinct_ints(height.div_ceil(2).min(10), 1..=height.min(20) as i64), park)
}

fn validator(_mats: Vec<i64>, park: Vec<Vec<String>>) -> bool {
    park.iter().flatten().all(|cell| cell == "-1" || cell.len() == 1 && UPPER.contains(cell))
}
