//! `judge import`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use judge_bank::PROBLEM_FILE;
use judge_bank::import::{Options, import};
use judge_bank::text::{self, MAX_SOURCE_BYTES};
use judge_model::value::Type;
use judge_model::{Message, Worded, message};

use super::failure::Result;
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
    options: &cli::Options,
) -> Result<Ending> {
    let (name, table) = match file.as_os_str() == "-" {
        true => (
            message!("표준 입력", "standard input"),
            text::read(io::stdin(), MAX_SOURCE_BYTES).map_err(|cause| {
                message!(
                    "표준 입력을 읽을 수 없습니다: {cause}",
                    "cannot read standard input: {cause}",
                    cause
                )
            })?,
        ),
        false => (file.message(), text::read_file(&file, MAX_SOURCE_BYTES)?),
    };
    let fallback_title = std::path::absolute(&output)
        .unwrap_or_default()
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let imported = import(&table, &Options { title, fallback_title, types, ignore })
        .map_err(|cause| message!("{name}: {cause}", "{name}: {cause}", name, cause))?;

    let path = output.join(PROBLEM_FILE);
    create_new(&path, &imported.toml)?;
    let locale = options.locale();
    imported.notes.iter().for_each(|note| console::note(&locale.say(note), locale));
    writeln!(io::stdout(), "{}", inert_line(&path.to_string_lossy()))?;
    Ok(Ending::Passed)
}

fn column_type(text: &str) -> Result<(String, Type), Message> {
    let (name, ty) = text.split_once('=').ok_or_else(|| {
        message!("arr=int[]처럼 이름=타입 꼴로 적으세요", "write NAME=TYPE, such as arr=int[]")
    })?;
    Ok((name.trim().to_owned(), ty.parse()?))
}
