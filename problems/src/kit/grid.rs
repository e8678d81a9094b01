//! Grids and mazes.

use super::{Rng, VecDeque};

/// A row and a column.
pub(crate) type Cell = (usize, usize);

/// Where a grid of strings has this letter, in reading order.
pub(crate) fn cells_of(rows: &[String], letter: char) -> Vec<Cell> {
    let in_row = |(row, text): (usize, &String)| -> Vec<Cell> {
        text.match_indices(letter).map(|(column, _)| (row, column)).collect()
    };
    rows.iter().enumerate().flat_map(in_row).collect()
}

/// The cells of the grid that share a side with this one.
pub(crate) fn neighbours((row, column): Cell, (height, width): Cell) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
    around.into_iter().filter(move |&(row, column)| row < height && column < width)
}

/// The fewest steps from `start` to each cell, through open ones.
pub(crate) fn distances(open: &[Vec<bool>], start: Cell) -> Vec<Vec<Option<usize>>> {
    let size = (open.len(), open[0].len());
    let mut steps = vec![vec![None; size.1]; size.0];
    steps[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, so_far)) = queue.pop_front() {
        for (row, column) in neighbours(cell, size) {
            if open[row][column] && steps[row][column].is_none() {
                steps[row][column] = Some(so_far + 1);
                queue.push_back(((row, column), so_far + 1));
            }
        }
    }
    steps
}

/// Which cells are open: winding corridors that all join the top left one, and then each wall is
/// removed with the chance of `gaps`.
pub(crate) fn maze(rng: &Rng, size: Cell, gaps: f64) -> Vec<Vec<bool>> {
    let mut open = vec![vec![false; size.1]; size.0];
    let mut stack = vec![(0, 0)];
    while let Some((row, column)) = stack.pop() {
        let openings = neighbours((row, column), size).filter(|&(r, c)| open[r][c]).count();
        if !open[row][column] && openings <= 1 {
            open[row][column] = true;
            stack.extend(rng.shuffled(neighbours((row, column), size)));
        }
    }
    open.iter_mut().flatten().for_each(|cell| *cell |= rng.chance(gaps));
    open
}
