//! Prints the tables of docs/solver-performance.md.

mod measure;
mod peer;
mod tables;

use anyhow::Result;
use clap::Parser;
use solver::{MAX_SIZE, Strategy};

/// Times the solver against itself or, with --peer, against other programs
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// A shell command that prints the count for {n} on one thread (repeatable)
    #[arg(long = "peer", value_name = "COMMAND")]
    peers: Vec<String>,

    /// The board sizes of the table that has one row a size
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "14,15,16,17")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_SIZE)))]
    sizes: Vec<u32>,

    /// Our strategy in that table
    #[arg(long, value_name = "S", default_value_t)]
    strategy: Strategy,

    /// How many times each contestant runs, taking turns
    #[arg(long, value_name = "R", default_value_t = 21)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,

    /// Cargo passes this when it means to measure, and leaves it out under `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let Args { peers, sizes, strategy, rounds, .. } = Args::parse();
    tables::by_size(&sizes, strategy, &peers, rounds)?;
    if peers.is_empty() {
        tables::strategies(rounds)?;
        tables::portable(rounds)?;
        tables::threads(rounds)?;
        tables::shards(rounds)?;
    }
    Ok(())
}
