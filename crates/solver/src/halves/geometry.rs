//! The halves and sides of a board, and the bits that stand for their diagonals.

use std::cmp::Reverse;
use std::iter;

use crate::bits;
use crate::grid::Grid;
use crate::simd::Word;

/// The rows before or after the centre. The middle row of an odd board is in neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Half {
    Top,
    Bottom,
}

impl Half {
    pub(super) const BOTH: [Self; 2] = [Self::Top, Self::Bottom];

    /// Its rows, from the edge inwards.
    pub(super) fn rows(self, size: usize) -> impl DoubleEndedIterator<Item = usize> {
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
    pub(super) fn other(self) -> Self {
        match self {
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }

    /// A bit of the guard that stands for no diagonal.
    pub(super) fn mark<W: Word>(self) -> W {
        W::truncate(1 << (W::BITS - 1 - self as usize))
    }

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

/// The squares of one column in one half, by their distance from the edge.
#[derive(Default)]
pub(super) struct Column<W> {
    pub(super) open: u32,
    pub(super) squares: [Diagonals<W>; 16],
    /// The union of their keys.
    pub(super) reach: W,
}

/// The diagonals of each open square of one half.
#[derive(Default)]
pub(super) struct Layout<W> {
    pub(super) columns: Vec<Column<W>>,
    /// The columns with the fewest open squares first, which keeps a growing quadrant smallest.
    pub(super) order: Vec<usize>,
    /// The bits of a guard that both sides share.
    pub(super) seam: W,
}

impl<W: Word> Layout<W> {
    /// The open squares of `grid`. Their bits are those that they have in `whole`, which has every
    /// one of them, so that the parts of a task fit the same words as the task.
    pub(super) fn new(whole: &Grid, grid: &Grid, half: Half) -> Self {
        let size = grid.size();
        let sides = |half| [Side::West, Side::East].map(|side| reach(whole, half, side));
        let both = |half| sides(half).into_iter().fold(0, |all, side| all | side);
        let key = both(Half::Top) & both(Half::Bottom);
        let [west, east] = sides(half);
        let seam = west & east;

        let widest_guard = (west & !key | seam).count_ones().max((east & !key | seam).count_ones());
        // A guard also has room for the marks of both sides.
        assert!(
            (widest_guard + 2).max(key.count_ones()) as usize <= W::BITS,
            "the word is too narrow"
        );

        let key_bits = key_bits(key, size);
        let square = |column: usize, row: usize| {
            let side = if Side::West.columns(size) >> column & 1 == 1 { west } else { east };
            let (own, rest) = (diagonals(column, row), side & !key & !seam);
            Diagonals {
                key: W::truncate(
                    bits_of(own & key).fold(0, |all, diagonal| all | key_bits[diagonal]),
                ),
                guard: W::truncate(pack(own, seam) | pack(own, rest) << seam.count_ones()),
            }
        };
        let column = |column| {
            let mut squares = Column::default();
            for (depth, row) in
                half.rows(size).enumerate().filter(|&(_, row)| grid.is_open(column, row))
            {
                squares.squares[depth] = square(column, row);
                squares.open |= 1 << depth;
                squares.reach = squares.reach | squares.squares[depth].key;
            }
            squares
        };
        let (columns, mut order) = (Vec::from_iter((0..size).map(column)), Vec::from_iter(0..size));
        order.sort_by_key(|&column| columns[column].open.count_ones());
        Self { columns, order, seam: W::truncate((1 << seam.count_ones()) - 1) }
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

/// The bit of a key for each of the `linking` diagonals.
///
/// The outermost 32 are dealt out to the four low bytes, since the table is smallest if those share
/// the live bits evenly. The central ones come above, as a join is likely to split on them.
fn key_bits(linking: u128, size: usize) -> [u64; 128] {
    let mut order = Vec::from_iter(bits_of(linking));
    order.sort_by_key(|&diagonal| Reverse(diagonal.abs_diff(size - 1).min(diagonal.abs_diff(96))));
    let mut key_bits = [0; _];
    for (index, diagonal) in order.into_iter().enumerate() {
        let place = if index < 32 { (index + index / 4) % 4 * 8 + index / 4 } else { index };
        key_bits[diagonal] = 1 << place;
    }
    key_bits
}

/// Renumbers the members of `set` by their position in `among`, and drops the others.
fn pack(set: u128, among: u128) -> u64 {
    bits_of(set & among)
        .fold(0, |packed, bit| packed | 1 << (among & ((1 << bit) - 1)).count_ones())
}

fn bits_of(mut set: u128) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
