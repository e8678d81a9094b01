//! Solutions up to rotation and reflection.

use crate::bits;
use crate::grid::Grid;

/// The number of rotations and reflections of a square, the identity included.
pub(crate) const SYMMETRIES: u64 = 8;

/// The solutions that each symmetry but the identity leaves unchanged, summed.
///
/// By Burnside's lemma, this plus all solutions is [`SYMMETRIES`] times the unique ones.
pub(crate) fn fixed_boards(size: usize) -> u64 {
    if size == 1 {
        return SYMMETRIES - 1;
    }
    // A reflection fixes no larger board: a queen would attack her own image.
    let (mut grid, middle) = (Grid::empty(size), size / 2);
    if size % 2 == 1 {
        grid = grid.with_queen(middle, middle);
    }
    fixed_by_turn(grid, 0, 2) + 2 * fixed_by_turn(grid, 0, 1)
}

/// Fills the top rows from `row` on, placing each queen along with her images under a rotation
/// by `quarters` right angles.
fn fixed_by_turn(grid: Grid, row: usize, quarters: usize) -> u64 {
    if !grid.may_be_solvable() {
        return 0;
    }
    let last = grid.size() - 1;
    if row == grid.size() / 2 {
        return 1;
    }
    let with_images = |column| {
        let images = [
            (column, row),
            (last - row, column),
            (last - column, last - row),
            (row, last - column),
        ];
        images.into_iter().step_by(quarters).fold(grid, |grid, (x, y)| grid.with_queen(x, y))
    };
    let columns = bits::members(grid.rows()[row]);
    columns.map(|column| fixed_by_turn(with_images(column), row + 1, quarters)).sum()
}

/// Whether no rotation or reflection of a solution comes before it in lexicographic order.
pub(crate) fn is_first_image(columns: &[u8]) -> bool {
    let last = columns.len() as u8 - 1;
    let mut transposed = vec![0; columns.len()];
    for (&column, row) in columns.iter().zip(0..) {
        transposed[usize::from(column)] = row;
    }
    [columns, &transposed].into_iter().all(|image| {
        let (board, image) = (|| columns.iter().copied(), image.iter().copied());
        let mirrored = image.clone().map(|column| last - column);
        board().le(image.clone())
            && board().le(image.rev())
            && board().le(mirrored.clone())
            && board().le(mirrored.rev())
    })
}
