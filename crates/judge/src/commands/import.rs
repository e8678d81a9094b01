//! `judge import`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use judge_bank::PROBLEM_FILE;
use judge_bank::import::{Options, import};
use judge_bank::text::{self, MAX_SOURCE_BYTES};

use super::cli::ImportArgs;
use super::{Ending, console, create_new};
use crate::report::escape::inert_line;

pub fn run(ImportArgs { file, output, title, types, ignore }: ImportArgs) -> Result<Ending> {
    let (name, table) = match file.as_os_str() == "-" {
        true => (
            "standard input".to_owned(),
            text::read(io::stdin(), MAX_SOURCE_BYTES).context("cannot read standard input")?,
        ),
        false => (file.display().to_string(), text::read_file(&file, MAX_SOURCE_BYTES)?),
    };
    let fallback_title = std::path::absolute(&output)?
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let imported =
        import(&table, &Options { title, fallback_title, types, ignore }).context(name)?;

    let path = output.join(PROBLEM_FILE);
    create_new(&path, &imported.toml)?;
    imported.notes.iter().for_each(|note| console::note(note));
    writeln!(io::stdout(), "{}", inert_line(&path.to_string_lossy()))?;
    Ok(Ending::Passed)
}
