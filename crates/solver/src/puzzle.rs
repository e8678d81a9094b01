//! Which solutions are wanted.

use crate::boards::Boards;
use crate::grid::Grid;
use crate::{Board, Error, MAX_SIZE, Square, symmetry};

/// A board size, and which of its solutions to count or list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) size: u32,
    /// Sorted and without repeats, so that equal puzzles compare equal.
    pub(crate) queens: Vec<Square>,
    pub(crate) unique: bool,
}

impl Puzzle {
    /// All solutions on a `size` × `size` board.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`MAX_SIZE`].
    pub fn new(size: u32) -> Result<Self, Error> {
        Self::with_queens(size, [])
    }

    /// One solution from each set of rotations and reflections.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`MAX_SIZE`].
    pub fn unique(size: u32) -> Result<Self, Error> {
        Ok(Self { unique: true, ..Self::new(size)? })
    }

    /// The solutions that include `queens`. There are none if two of those [`clash`](Self::clash).
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`MAX_SIZE`], or a queen is off the board.
    pub fn with_queens(size: u32, queens: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(Error::Size(size));
        }
        let mut queens = Vec::from_iter(queens);
        let off_board = |queen: &&Square| queen.column().max(queen.row()) >= size as usize;
        if let Some(&queen) = queens.iter().find(off_board) {
            return Err(Error::OffBoard { queen, size });
        }
        queens.sort_unstable();
        queens.dedup();
        Ok(Self { size, queens, unique: false })
    }

    /// Two given queens that attack each other, if any do.
    pub fn clash(&self) -> Option<(Square, Square)> {
        self.queens.iter().enumerate().find_map(|(index, &first)| {
            let second = self.queens[index + 1..].iter().find(|&&second| first.attacks(second))?;
            Some((first, *second))
        })
    }

    /// The solutions in lexicographic order, each found when it is asked for.
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        let unique = self.unique;
        Boards::new(self.grid())
            .filter(move |board| !unique || symmetry::is_first_image(board.columns()))
    }

    pub(crate) fn grid(&self) -> Grid {
        let empty = Grid::empty(self.size as usize);
        self.queens.iter().fold(empty, |grid, queen| grid.with_queen(queen.column(), queen.row()))
    }
}
