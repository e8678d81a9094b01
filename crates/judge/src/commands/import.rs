//! `judge import`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use judge_bank::PROBLEM_FILE;
use judge_bank::import::{Options, import};
use judge_bank::text::{self, MAX_SOURCE_BYTES};
use judge_model::value::Type;

use super::{Ending, cli, console, create_new};
use crate::report::escape::inert_line;

#[derive(Args)]
pub struct ImportArgs {
    /// A BaekjoonHub README, an HTML or Markdown table, or tab-separated text; - is standard input
    pub file: PathBuf,
    /// The problem's folder
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// The problem's title [default: the file's own, or the folder's name]
    #[arg(long)]
    pub title: Option<String>,
    /// Settle a column's type, such as arr=int[]
    #[arg(long = "type", value_name = "NAME=TYPE", value_parser = column_type)]
    pub types: Vec<(String, Type)>,
    /// Leave a column out
    #[arg(long, value_name = "COLUMN")]
    pub ignore: Vec<String>,
}

pub fn run(
    ImportArgs { file, output, title, types, ignore }: ImportArgs,
    _options: &cli::Options,
) -> Result<Ending> {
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

fn column_type(text: &str) -> Result<(String, Type), String> {
    let (name, ty) = text.split_once('=').ok_or("write NAME=TYPE, such as arr=int[]")?;
    Ok((name.trim().to_owned(), ty.parse()?))
}
