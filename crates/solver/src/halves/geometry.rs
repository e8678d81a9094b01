//! The halves and sides of a board, and the bits that stand for their diagonals.

use crate::bits;
use crate::grid::Grid;
use crate::simd::Word;

/// The rows before or after the centre. The middle row of an odd board is in neither.
#[derive(Clone, Copy)]
pub(super) enum Half {
    Top,
    Bottom,
}

impl Half {
    /// Its rows, from the edge inwards.
    pub(super) fn rows(self, size: usize) -> impl Iterator<Item = usize> {
        (0..size / 2).map(move |depth| match self {
            Self::Top => depth,
            Self::Bottom => size - 1 - depth,
        })
    }

    /// The columns in which it has an open square.
    pub(super) fn columns(self, grid: &Grid) -> u32 {
        grid.columns_open_in(self.rows(grid.size()))
    }
}

/// The columns before or after the centre. The middle column of an odd board is in the west.
#[derive(Clone, Copy)]
pub(super) enum Side {
    West,
    East,
}

impl Side {
    pub(super) fn columns(self, size: usize) -> u32 {
        let west = bits::below(size.div_ceil(2));
        match self {
            Self::West => west,
            Self::East => bits::below(size) ^ west,
        }
    }
}

/// The diagonals that some queens of one quadrant occupy.
#[derive(Clone, Copy, Default)]
pub(super) struct Diagonals<W> {
    /// Those that link the two halves.
    pub(super) key: W,
    /// In the low bits, those that link the two sides of this half; then any not yet named.
    pub(super) guard: W,
}

/// The diagonals of each open square of one half.
#[derive(Default)]
pub(super) struct Layout<W> {
    /// By column, then by distance from the edge.
    pub(super) squares: Vec<Vec<Option<Diagonals<W>>>>,
    /// The bits of a guard that both sides share.
    pub(super) seam: W,
    pub(super) key_bits: usize,
}

impl<W: Word> Layout<W> {
    pub(super) fn new(grid: &Grid, half: Half) -> Self {
        let size = grid.size();
        let sides = |half| [Side::West, Side::East].map(|side| reach(grid, half, side));
        let whole = |half| sides(half).into_iter().fold(0, |all, side| all | side);
        let key = whole(Half::Top) & whole(Half::Bottom);
        let [west, east] = sides(half);
        let seam = west & east;

        let widest_guard = (west & !key | seam).count_ones().max((east & !key | seam).count_ones());
        assert!(widest_guard.max(key.count_ones()) as usize <= W::BITS, "the word is too narrow");

        let square = |column: usize, row: usize| {
            let side = if Side::West.columns(size) >> column & 1 == 1 { west } else { east };
            let (own, rest) = (diagonals(column, row), side & !key & !seam);
            Diagonals {
                key: W::truncate(pack(own, key)),
                guard: W::truncate(pack(own, seam) | pack(own, rest) << seam.count_ones()),
            }
        };
        let column = |column| {
            let open = |row| grid.is_open(column, row).then(|| square(column, row));
            half.rows(size).map(open).collect()
        };
        Self {
            squares: (0..size).map(column).collect(),
            seam: W::truncate((1 << seam.count_ones()) - 1),
            key_bits: key.count_ones() as usize,
        }
    }
}

/// The two diagonals through a square, as a set.
fn diagonals(column: usize, row: usize) -> u128 {
    1 << (column + row) | 1 << (96 + column - row)
}

/// The diagonals through the open squares of a quadrant.
fn reach(grid: &Grid, half: Half, side: Side) -> u128 {
    half.rows(grid.size()).fold(0, |all, row| {
        let open = u128::from(grid.rows()[row] & side.columns(grid.size()));
        all | open << row | open << (96 - row)
    })
}

/// Renumbers the members of `set` by their position in `among`, and drops the others.
fn pack(set: u128, among: u128) -> u64 {
    let (mut rest, mut packed) = (set & among, 0);
    while rest != 0 {
        let lower = (rest - 1) & !rest;
        packed |= 1 << (among & lower).count_ones();
        rest &= rest - 1;
    }
    packed
}
