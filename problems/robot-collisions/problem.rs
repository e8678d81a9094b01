use crate::kit::*;

programs!(reference, generator, validator);

fn path(points: &[[i64; 2]], route: &[usize]) -> Vec<[i64; 2]> {
    let mut cell = points[route[0] - 1];
    let mut cells = vec![cell];
    for goal in route.iter().map(|station| points[station - 1]) {
        while let Some(axis) = (0..2).find(|&axis| cell[axis] != goal[axis]) {
            cell[axis] += (goal[axis] - cell[axis]).signum();
            cells.push(cell);
        }
    }
    cells
}

fn reference(points: Vec<[i64; 2]>, routes: Vec<Vec<usize>>) -> usize {
    let paths: Vec<_> = routes.iter().map(|route| path(&points, route)).collect();
    let crowds = |time| tally(paths.iter().filter_map(|path| path.get(time))).into_values();
    let end = paths.iter().map(Vec::len).max().unwrap_or(0);
    (0..end).flat_map(crowds).filter(|&robots| robots > 1).count()
}

/// `size` stations and robots on a grid of that side. If `crowded`, long routes on a small grid.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[i64; 2]>, Vec<Vec<usize>>) {
    let n = size.clamp(2, 100);
    let (side, stops) = if shape == "crowded" { (10, n) } else { (n as i64, n.isqrt() + 1) };
    let cells = rng.distinct_ints(n, 0..=side * side - 1);
    let next = |last: &usize| Some((last + rng.count(0..=n - 2)) % n + 1);
    let route = |_| std::iter::successors(Some(rng.count(1..=n)), next).take(stops).collect();
    (
        cells.iter().map(|cell| [cell / side + 1, cell % side + 1]).collect(),
        (0..n).map(route).collect(),
    )
}

fn validator(_points: Vec<[i64; 2]>, routes: Vec<Vec<usize>>) -> bool {
    routes.iter().all(|route| route.windows(2).all(|pair| pair[0] != pair[1]))
}
