use crate::kit::*;

programs!(reference, generator);

fn reference(land: Vec<Vec<i64>>, height: i64) -> i64 {
    let n = land.len();
    let edges = (0..n * n).flat_map(|from| {
        let land = &land;
        let gap = move |(r, c): Cell| (land[r][c] - land[from / n][from % n]).abs();
        neighbours((from / n, from % n), (n, n)).map(move |to| (gap(to), from, to.0 * n + to.1))
    });
    let mut groups = Groups::new(n * n);
    let tree = sorted(edges).into_iter().filter(|&(_, from, to)| groups.join(from, to));
    tree.map(|(gap, ..)| gap).filter(|&gap| gap > height).sum()
}

/// Low land, or else `rough` land, level `terraces`, or a `chessboard` of peaks and pits.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>, i64) {
    let n = size.clamp(4, 300);
    let terraces = rng.ints(30 * 30, 1..=9990);
    let altitude = |r: usize, c: usize| match shape.as_str() {
        "rough" => rng.int(1..=10_000),
        "terraces" => terraces[r / 10 * 30 + c / 10] + rng.int(0..=10),
        "chessboard" => [1, 9991][(r + c) % 2] + rng.int(0..=9),
        _ => rng.int(1..=5 * n as i64),
    };
    let land = (0..n).map(|r| (0..n).map(|c| altitude(r, c)).collect()).collect();
    (land, rng.int(1..=n as i64))
}
