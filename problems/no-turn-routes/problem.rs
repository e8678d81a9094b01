use crate::kit::*;

programs!(reference, generator, validator);

const MODULUS: i64 = 20_170_805;

fn reference(m: usize, n: usize, city_map: Vec<Vec<i64>>) -> i64 {
    // The routes that leave each cell rightwards and downwards, inside a border of zeros.
    let mut leaving = vec![vec![(0, 0); n + 1]; m + 1];
    leaving[0][1].1 = 1;
    for (r, row) in city_map.iter().enumerate() {
        for (c, cell) in row.iter().enumerate() {
            let (right, down) = (leaving[r + 1][c].0, leaving[r][c + 1].1);
            let both = (right + down) % MODULUS;
            leaving[r + 1][c + 1] = match cell {
                0 => (both, both),
                1 => (0, 0),
                _ => (right, down),
            };
        }
    }
    leaving[m][n].0
}

/// Few cells are closed, so that most grids have routes.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize, Vec<Vec<i64>>) {
    let most = size.min(500);
    let side = || if shape.is_empty() { rng.count(most.div_ceil(2)..=most) } else { most };
    let (m, n) = (side(), side());
    let (closed, straight) = match shape.as_str() {
        "open" => (0.0, 0.0),
        "straight" => (0.0, 0.7),
        _ => (0.05, 0.25),
    };
    let cell = |_| if rng.chance(closed) { 1 } else { 2 * i64::from(rng.chance(straight)) };
    let mut city_map: Vec<Vec<i64>> = (0..m).map(|_| (0..n).map(cell).collect()).collect();
    (city_map[0][0], city_map[m - 1][n - 1]) = (0, 0);
    (m, n, city_map)
}

fn validator(m: usize, n: usize, city_map: Vec<Vec<i64>>) -> bool {
    city_map[0][0] == 0 && city_map[m - 1][n - 1] == 0
}
