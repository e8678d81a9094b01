//! Prints the tables of the judge's own costs in docs/performance.md.

mod bench;
mod cases;
mod repository;

use anyhow::Result;

fn main() -> Result<()> {
    // Cargo passes this when it means to measure, and leaves it out under `cargo test`.
    if std::env::args().any(|arg| arg == "--bench") {
        let bench = bench::Bench::new()?;
        cases::many(&bench)?;
        cases::large(&bench)?;
        cases::watched(&bench)?;
        repository::growth(&bench)?;
    }
    Ok(())
}
