//! The `nqueens` command: a thin layer over the `solver` library.

mod args;
mod estimate;
mod interrupt;
mod progress;
mod recount;
mod render;
mod svg;
mod trace;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use solver::{Count, Error, Puzzle};

use args::{Args, BoardsArgs, CountArgs, Format, PuzzleArgs};

const CANNOT_WRITE: &str = "cannot write the output";

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(code) => code,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell("error", &format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(args: Args) -> Result<ExitCode> {
    let output = match args {
        Args::Boards(args) => return boards(&args).map(|()| ExitCode::SUCCESS),
        Args::Trace(args) => return trace::run(&args).map(|()| ExitCode::SUCCESS),
        Args::Recount(args) => return recount::run(&args),
        Args::Estimate(args) => estimate::run(&args)?,
        Args::Count(args) => count(args)?,
        Args::Merge { files } => solver::merge(files)?.to_string(),
        Args::Completions { shell } => {
            // Into memory, because the generator panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "nqueens", &mut script);
            String::from_utf8(script)?
        }
    };
    writeln!(io::stdout(), "{}", output.trim_end()).context(CANNOT_WRITE)?;
    Ok(ExitCode::SUCCESS)
}

fn count(args: CountArgs) -> Result<String> {
    let mut count = Count::new(puzzle(&args.puzzle)?).strategy(args.strategy);
    if let Some(threads) = args.threads {
        count = count.threads(threads);
    }
    if let Some(bytes) = args.memory {
        count = count.memory(bytes);
    }
    if let Some(shard) = args.shard {
        count = count.shard(shard);
    }
    if let Some(path) = &args.checkpoint {
        count = count.checkpoint(path);
    }
    let run = count.prepare()?;
    let mut bar = progress::Bar::new();
    if let Some(path) = args.checkpoint {
        interrupt::save_on_ctrl_c(run.interrupter(), path, bar.clone());
    }
    let record = match run.finish(|progress| bar.show(progress)) {
        Err(Error::Interrupted) => interrupt::await_the_end(),
        result => result?,
    };
    Ok(match record.total() {
        Some(total) if args.shard.is_none() => total.to_string(),
        _ => record.to_string(),
    })
}

fn boards(args: &BoardsArgs) -> Result<()> {
    let puzzle = puzzle(&args.puzzle)?;
    let limit = args.limit.unwrap_or(usize::MAX);
    let mut boards = puzzle.boards().take(limit).peekable();
    // A clash has had a note of its own.
    if limit > 0 && puzzle.clash().is_none() && boards.peek().is_none() {
        tell("note", &no_solution(&args.puzzle));
    }
    let mut out = io::stdout().lock();
    match args.format {
        Format::Text => boards.try_for_each(|board| out.write_all(render::text(&board).as_bytes())),
        Format::Json => boards.try_for_each(|board| out.write_all(render::json(&board).as_bytes())),
        Format::Svg => svg::write_sheet(&mut out, args.puzzle.size as usize, boards),
    }
    .context(CANNOT_WRITE)
}

fn no_solution(PuzzleArgs { size, queens, .. }: &PuzzleArgs) -> String {
    let squares: Vec<_> = queens.iter().map(ToString::to_string).collect();
    let condition = match &squares[..] {
        [] => String::new(),
        [square] => format!(" with a queen on {square}"),
        _ => format!(" with queens on {}", squares.join(", ")),
    };
    format!("the {size} × {size} board has no solution{condition}")
}

fn puzzle(args: &PuzzleArgs) -> Result<Puzzle> {
    let puzzle = if args.unique {
        Puzzle::unique(args.size)?
    } else {
        Puzzle::with_queens(args.size, args.queens.iter().copied())?
    };
    if let Some((first, second)) = puzzle.clash() {
        tell(
            "note",
            &format!(
                "the queens on {first} and {second} attack each other, so there is no solution"
            ),
        );
    }
    Ok(puzzle)
}

/// Writes a line to stderr.
fn tell(label: &str, message: &str) {
    // If stderr is closed, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{label}: {}", escape(message));
}

/// File names and contents may be in a message, so its control codes are escaped.
fn escape(message: &str) -> String {
    let escape = |c: char| {
        if c.is_control() { c.escape_default().to_string() } else { c.to_string() }
    };
    message.chars().map(escape).collect()
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
