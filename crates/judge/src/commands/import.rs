//! `judge import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use judge_bank::import::{Options, import_with_statement};
use judge_bank::text::{self, MAX_SOURCE_BYTES};
use judge_bank::{PROBLEM_FILE, STATEMENTS};
use judge_model::value::Type;
use judge_model::{Message, Worded, message};
use judge_report::escape::inert_line;

use super::failure::Result;
use super::{Ending, cli, console, create_new};

#[derive(Args)]
pub struct ImportArgs {
    /// A BaekjoonHub README, a copied statement, an HTML or Markdown table, or tab-separated text; - is standard input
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
    let (locale, settled) = (options.locale(), Options { title, fallback_title, types, ignore });
    let (mut imported, statement) = import_with_statement(&table, &settled, &|it| locale.say(&it))
        .map_err(|cause| message!("{name}: {cause}", "{name}: {cause}", name, cause))?;

    let path = output.join(PROBLEM_FILE);
    create_new(&path, &imported.toml)?;
    if let Some(statement) = statement {
        imported.notes.insert(0, keep_statement(&statement, &output)?);
    }
    imported.notes.iter().for_each(|note| console::note(&locale.say(note), locale));
    writeln!(io::stdout(), "{}", inert_line(&path.to_string_lossy()))?;
    Ok(Ending::Passed)
}

/// Returns a note that says where the statement is.
fn keep_statement(statement: &str, folder: &Path) -> Result<Message> {
    let [english, korean] = STATEMENTS.map(|name| folder.join(name));
    // A new file in one language would hide the user's own in the other.
    if let Some(path) = [&korean, &english].into_iter().find(|it| it.symlink_metadata().is_ok()) {
        return Ok(message!(
            "{path} 파일이 이미 있어 문제 설명은 저장하지 않았습니다",
            "{path} exists already, so the statement was not saved",
            path
        ));
    }
    let is_korean = statement.contains(|letter| ('가'..='힣').contains(&letter));
    let path = if is_korean { korean } else { english };
    create_new(&path, statement)?;
    Ok(message!(
        "문제 설명을 {path}에 저장했습니다. judge show로 볼 수 있습니다",
        "saved the statement as {path}, which judge show prints",
        path
    ))
}

fn column_type(text: &str) -> Result<(String, Type), Message> {
    let (name, ty) = text.split_once('=').ok_or_else(|| {
        message!("arr=int[]처럼 이름=타입 꼴로 적으세요", "write NAME=TYPE, such as arr=int[]")
    })?;
    Ok((name.trim().to_owned(), ty.parse()?))
}
