//! The work split: a count as a fixed sequence of independent tasks, whose results add up.

use crate::grid::Grid;
use crate::halves::{self, Budget, Cut};
use crate::trace::backtrack;
use crate::{Puzzle, Record, Strategy, bits, symmetry};

/// Names the order of the tasks, what each one counts, and how shards share them. Records refer
/// to tasks by position, so a changed split takes a new number and the old one stays available.
pub(crate) const SPLIT_VERSION: u32 = 1;

pub(crate) enum Task {
    /// For a unique count, the solutions that are their own images.
    FixedBoards,
    Cut(Cut),
    /// The grid with one square open in each of its first two rows.
    Opening(Box<Grid>),
}

pub(crate) fn tasks(
    puzzle: &Puzzle,
    strategy: Strategy,
) -> impl Iterator<Item = Task> + Send + use<> {
    let grid = puzzle.grid();
    let search: Box<dyn Iterator<Item = Task> + Send> = if !grid.may_be_solvable() {
        Box::new(std::iter::empty())
    } else if strategy.joins_halves() {
        Box::new(halves::cuts(grid).map(Task::Cut))
    } else {
        let second = 1.min(grid.size() - 1);
        let openings = choices(grid, 0).flat_map(move |grid| choices(grid, second));
        Box::new(openings.map(Box::new).map(Task::Opening))
    };
    puzzle.unique.then_some(Task::FixedBoards).into_iter().chain(search)
}

fn choices(grid: Grid, row: usize) -> impl Iterator<Item = Grid> {
    bits::members(grid.rows()[row]).map(move |column| {
        let mut chosen = grid;
        chosen.close(!(1 << column), row);
        chosen
    })
}

/// A function that performs tasks. It owns its working memory, so each thread makes its own.
pub(crate) fn worker(grid: Grid, strategy: Strategy, budget: Budget) -> impl FnMut(Task) -> u64 {
    let mut counter = match strategy {
        Strategy::Portable => halves::portable_counter(&grid, budget),
        _ => halves::fastest_counter(&grid, budget),
    };
    move |task| match task {
        Task::FixedBoards => symmetry::fixed_boards(grid.size()),
        Task::Cut(cut) => counter.count(&cut),
        Task::Opening(grid) => backtrack(strategy, grid.rows(), &mut |_| {}),
    }
}

/// Performs a task of `record` by another method than its own, where there is one.
pub(crate) fn recount(task: Task, record: &Record) -> u64 {
    let other =
        if record.strategy == Strategy::Bitmask { Strategy::Diagonals } else { Strategy::Bitmask };
    match task {
        Task::FixedBoards => symmetry::fixed_boards(record.puzzle.size as usize),
        Task::Cut(cut) => halves::recount(&cut),
        Task::Opening(grid) => backtrack(other, grid.rows(), &mut |_| {}),
    }
}
