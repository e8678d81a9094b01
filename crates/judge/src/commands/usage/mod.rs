//! Parses the command line, and says in Korean what clap says only in English.

mod help;
mod mistakes;
mod phrases;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;
use clap::error::ErrorKind;
use judge_report::Locale;

use super::cli::Cli;
use super::{Ending, console};

/// `Err` once the help, the version or a mistake has been printed.
pub fn parse() -> Result<Cli, Ending> {
    let args: Vec<OsString> = std::env::args_os().collect();
    Cli::try_parse_from(&args).map_err(|error| {
        let locale = locale_named_in(&args).unwrap_or_else(Locale::of_system);
        match (locale, error.kind()) {
            (Locale::En, _) | (_, ErrorKind::DisplayVersion) => drop(error.print()),
            (_, ErrorKind::DisplayHelp) => {
                drop(write!(anstream::stdout(), "{}", help::in_korean(&args)))
            }
            _ => console::error_text(&mistakes::in_korean(&error), locale),
        }
        if error.use_stderr() { Ending::CouldNotJudge } else { Ending::Passed }
    })
}

/// clap stops at the first mistake, which may come before `--locale`.
fn locale_named_in(args: &[OsString]) -> Option<Locale> {
    let mut words =
        args.iter().map(|arg| arg.to_str().unwrap_or_default()).take_while(|word| *word != "--");
    let name = match words.find(|word| word.split('=').next() == Some("--locale"))?.split_once('=')
    {
        Some((_, name)) => name,
        None => words.next()?,
    };
    match name {
        "ko" => Some(Locale::Ko),
        "en" => Some(Locale::En),
        _ => None,
    }
}
