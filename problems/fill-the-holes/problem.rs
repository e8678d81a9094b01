use crate::kit::*;

programs!(reference, generator, validator);

type Grid = Vec<Vec<i64>>;
type Shape = Vec<(i64, i64)>;

fn reference(game_board: Grid, table: Grid) -> usize {
    let pieces = tally(groups(&table, 1).into_iter().map(least_turn));
    let holes = tally(groups(&game_board, 0).into_iter().map(least_turn));
    holes
        .iter()
        .map(|(shape, count)| shape.len() * count.min(pieces.get(shape).unwrap_or(&0)))
        .sum()
}

fn groups(grid: &Grid, value: i64) -> Vec<Shape> {
    let side = grid.len() as i64;
    let cells = (0..).zip(grid.concat()).filter(|cell| cell.1 == value);
    let mut unseen: BTreeSet<_> = cells.map(|(cell, _)| (cell / side, cell % side)).collect();
    let mut groups = Vec::new();
    while let Some(first) = unseen.pop_first() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&(r, c)) = group.get(next) {
            let around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
            group.extend(around.into_iter().filter(|cell| unseen.remove(cell)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

fn least_turn(shape: Shape) -> Shape {
    let turned = |(cos, sin): (i64, i64)| -> Shape {
        let cells = sorted(shape.iter().map(|(r, c)| (r * cos - c * sin, r * sin + c * cos)));
        cells.iter().map(|(r, c)| (r - cells[0].0, c - cells[0].1)).collect()
    };
    [(1, 0), (0, 1), (-1, 0), (0, -1)].map(turned).into_iter().min().unwrap_or_default()
}

/// A side of `size`: random cells, with the groups that are too large cut down.
fn generator(rng: Rng, size: usize, _shape: String) -> (Grid, Grid) {
    let side = size.clamp(3, 50);
    let scatter = |value: i64| {
        let mut grid: Grid = (0..side).map(|_| rng.ints(side, 0..=1)).collect();
        grid[rng.count(0..=side - 1)][rng.count(0..=side - 1)] = value;
        while let large @ [_, ..] =
            &groups(&grid, value).iter().filter_map(|group| group.get(6)).collect::<Vec<_>>()[..]
        {
            large.iter().for_each(|&&(r, c)| grid[r as usize][c as usize] = 1 - value);
        }
        grid
    };
    (scatter(0), scatter(1))
}

fn validator(game_board: Grid, table: Grid) -> bool {
    let largest = |grid, value| groups(grid, value).iter().map(Vec::len).max();
    matches!((largest(&game_board, 0), largest(&table, 1)), (Some(..=6), Some(..=6)))
}
