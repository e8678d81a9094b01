//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use solver::{MAX_SIZE, MAX_TRACE_SIZE, Shard, Square, Strategy};

use crate::values::{TEXTBOOK, memory, seconds, size, strategy, tasks, threads, trace_size};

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
    /// Check records, by counting a random few of their tasks again by an independent method
    Recount(RecountArgs),
    /// Predict the count, and the time and memory that it would take, from a random sample
    Estimate(EstimateArgs),
    /// Show each step of a textbook strategy, and how many queens it places
    Trace(TraceArgs),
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
    #[arg(long, value_name = "S", value_parser = strategy(Strategy::ALL), default_value_t)]
    pub(crate) strategy: Strategy,

    /// Keep the process within this many megabytes [default: at most 256 a thread]
    #[arg(long, value_name = "MB", value_parser = memory, allow_negative_numbers = true)]
    pub(crate) memory: Option<u64>,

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

#[derive(clap::Args)]
pub(crate) struct RecountArgs {
    /// Files that hold records or checkpoints
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,

    /// Recount this many tasks of each record
    #[arg(long, value_name = "K", value_parser = tasks, allow_negative_numbers = true, default_value = "4")]
    pub(crate) tasks: NonZeroUsize,

    /// Use at most this many threads [default: one a core]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    pub(crate) threads: Option<NonZeroUsize>,

    /// Fix the choice of tasks [default: a new one each time]
    #[arg(long, value_name = "NUMBER")]
    pub(crate) seed: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct EstimateArgs {
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    #[arg(help = format!("The board size, from 1 to {MAX_SIZE}"))]
    pub(crate) size: u32,

    /// Sample for about this long, on one thread
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true, default_value = "10")]
    pub(crate) seconds: Duration,

    /// Estimate a count that has one thread and this `--memory`
    #[arg(long, value_name = "MB", value_parser = memory, allow_negative_numbers = true)]
    pub(crate) memory: Option<u64>,

    /// Fix the order of the samples [default: a new one each time]
    #[arg(long, value_name = "NUMBER")]
    pub(crate) seed: Option<u64>,

    /// How to write the estimate
    #[arg(long, value_enum, default_value_t = EstimateFormat::Text)]
    pub(crate) format: EstimateFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum EstimateFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub(crate) struct TraceArgs {
    #[arg(value_name = "N", value_parser = trace_size, allow_negative_numbers = true)]
    #[arg(help = format!("The board size, from 1 to {MAX_TRACE_SIZE}"))]
    pub(crate) size: u32,

    /// Whose steps to show
    #[arg(long, value_name = "S", value_parser = strategy(TEXTBOOK), default_value_t = Strategy::Pairs)]
    pub(crate) strategy: Strategy,

    /// Show only the first K steps, and then the totals of all
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub(crate) limit: Option<usize>,

    /// The language of the steps [default: the system's]
    #[arg(long, value_name = "L", value_enum)]
    pub(crate) locale: Option<Locale>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Locale {
    Ko,
    En,
}
