//! `judge new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_bank::locate::marker;
use judge_run::Language;

use super::cli::Options;
use super::{Ending, console, create_new, named_problem};
use crate::report::escape::inert_line;
use crate::report::tr;

pub fn run(name: &Path, output: Option<PathBuf>, options: &Options) -> Result<Ending> {
    let problem = named_problem(name)?;
    let language = (options.language.or_else(|| Language::of_file(output.as_ref()?)))
        .context("name a language with --lang, such as --lang python")?;
    let file =
        output.unwrap_or_else(|| format!("{}.{}", problem.id, language.extensions[0]).into());
    ensure!(
        Language::of_file(&file).is_none_or(|named| named.name == language.name),
        "{} is no name for a {} file; end it in .{}",
        file.display(),
        language.name,
        language.extensions[0]
    );

    let first_line = format!("{} {}\n", language.line_comment, marker(&problem, &file)?);
    create_new(&file, &(first_line + &language.starter_code(&problem.signature)))?;

    let shown = inert_line(&file.to_string_lossy());
    writeln!(io::stdout(), "{shown}")?;
    console::note(&tr!(
        options.locale(),
        "다음 단계: judge run {shown} --watch",
        "next: judge run {shown} --watch"
    ));
    Ok(Ending::Passed)
}
