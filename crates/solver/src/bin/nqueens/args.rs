//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use solver::{MAX_SIZE, Shard, Square, Strategy};

/// Counts and lists the ways to place N queens on an N × N board so that none attacks another
#[derive(Parser)]
#[command(name = "nqueens", version)]
pub(crate) enum Args {
    /// Print the number of solutions
    Count(CountArgs),
    /// Print the solutions as they are found
    Boards(BoardsArgs),
    /// Add up the records that `count --shard` printed
    Merge {
        /// Files that between them hold every shard's record once
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub(crate) struct PuzzleArgs {
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    #[arg(help = format!("The board size, from 1 to {MAX_SIZE}"))]
    pub(crate) size: u32,

    /// Take rotations and reflections of a solution as one
    #[arg(long, conflicts_with = "queens")]
    pub(crate) unique: bool,

    /// Only solutions with a queen on this square, such as b4 (repeatable)
    #[arg(long = "queen", value_name = "SQUARE")]
    pub(crate) queens: Vec<Square>,
}

#[derive(clap::Args)]
pub(crate) struct CountArgs {
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,

    /// Use at most this many threads [default: one a core]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    pub(crate) threads: Option<NonZeroUsize>,

    /// How to count, from the fastest way to the plainest
    #[arg(long, value_name = "S", value_parser = strategy(), default_value_t)]
    pub(crate) strategy: Strategy,

    /// Save progress to this file, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    pub(crate) checkpoint: Option<PathBuf>,

    /// Count part K of M, and print a record for `merge`
    #[arg(long, value_name = "K/M")]
    pub(crate) shard: Option<Shard>,
}

#[derive(clap::Args)]
pub(crate) struct BoardsArgs {
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,

    /// Stop after this many boards
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub(crate) limit: Option<usize>,

    /// How to write them
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Format {
    /// Unicode chessboards
    Text,
    /// One array a line: the column of each row's queen, from 0
    Json,
    /// One picture of all the boards
    Svg,
}

fn size(text: &str) -> Result<u32, String> {
    let size = text.parse().ok().filter(|size| (1..=MAX_SIZE).contains(size));
    size.ok_or_else(|| format!("the board size must be a whole number from 1 to {MAX_SIZE}"))
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    const MOST: usize = 4096;
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MOST);
    threads.ok_or_else(|| format!("the number of threads must be from 1 to {MOST}"))
}

fn strategy() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name()))
        .try_map(|name| name.parse::<Strategy>())
}
