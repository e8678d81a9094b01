//! Prints the tables of the judge's own costs in docs/performance.md.

mod bench;
mod cases;
mod repository;
#[path = "../../tests/judge/workbench/server.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod server;
mod workbench;

use anyhow::Result;

fn main() -> Result<()> {
    // Cargo passes this when it means to measure, and leaves it out under `cargo test`.
    if std::env::args().any(|arg| arg == "--bench") {
        let bench = bench::Bench::new()?;
        if !std::env::args().any(|arg| arg == "workbench") {
            cases::many(&bench)?;
            cases::large(&bench)?;
            cases::watched(&bench)?;
            repository::growth(&bench)?;
        }
        workbench::run(&bench::Bench::new()?)?;
    }
    Ok(())
}
