use crate::kit::*;

programs!(reference, generator, validator);

const MOST: i64 = i32::MAX as i64;

/// The steps and cost of each route within `budget` that is cheaper than all shorter ones.
fn routes(grid: &[Vec<i64>], budget: i64) -> Vec<[i64; 2]> {
    let (height, width) = (grid.len(), grid[0].len());
    let mut least = vec![vec![budget + 1; width]; height];
    let mut queue = BinaryHeap::from([Reverse((0, 0, (0, 0)))]);
    let mut found = Vec::new();
    while let Some(Reverse((steps, cost, (row, column)))) = queue.pop() {
        if cost >= least[row][column] {
            continue;
        }
        least[row][column] = cost;
        if (row + 1, column + 1) == (height, width) {
            found.push([steps, cost]);
        }
        let open = neighbours((row, column), (height, width)).filter(|&(r, c)| grid[r][c] >= 0);
        queue.extend(open.map(|(r, c)| Reverse((steps + 1, cost + grid[r][c], (r, c)))));
    }
    found
}

fn reference(_m: usize, _n: usize, s: i64, time_map: Vec<Vec<i64>>) -> [i64; 2] {
    routes(&time_map, s)[0]
}

/// Cheap corridors between dear or blocked cells, and a budget that tends to force a detour.
/// An `open` grid has no corridors, and in a `huge` one sums overflow 32 bits.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize, i64, Vec<Vec<i64>>) {
    let most = size.clamp(2, 50);
    let side = || if shape.is_empty() { rng.count((most / 2 + 1)..=most) } else { most };
    let (m, n) = (side(), side());
    let cost = |corridor: bool| match shape.as_str() {
        "open" => rng.int(0..=1000),
        "huge" if corridor => rng.int(0..=1_000_000),
        "huge" => rng.int(MOST / 4..=MOST),
        _ if corridor => rng.int(0..=3),
        _ if rng.chance(0.3) => -1,
        _ => rng.int(10..=99),
    };
    loop {
        let rows = maze(&rng, (m, n), 0.05).into_iter();
        let mut grid: Vec<Vec<i64>> = rows.map(|row| row.into_iter().map(cost).collect()).collect();
        (grid[0][0], grid[m - 1][n - 1]) = (0, 0);
        let found = routes(&grid, MOST);
        if !found.is_empty() {
            let [_, needed] = rng.pick(&found[found.len() / 2..]);
            let s = if shape == "huge" { MOST } else { (needed + rng.int(0..=2)).max(1) };
            return (m, n, s, grid);
        }
    }
}

fn validator(m: usize, n: usize, s: i64, time_map: Vec<Vec<i64>>) -> bool {
    time_map[0][0] == 0 && time_map[m - 1][n - 1] == 0 && !routes(&time_map, s).is_empty()
}
