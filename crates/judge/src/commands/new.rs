//! `judge new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Ending, console, create_new, named_problem};
use crate::cli::Options;
use crate::language::Language;
use crate::locale::tr;
use crate::problem::Folder;
use crate::problem::locate::MARKER;
use crate::text::inert_line;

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

    let marked = match problem.folder {
        Folder::Bank(_) => problem.id.clone(),
        _ => relative_to(&std::path::absolute(&file)?, &name.canonicalize()?)
            .to_string_lossy()
            .into_owned(),
    };
    // In a comment a line break would start code, and so would `\u000a` in Java.
    ensure!(
        inert_line(&marked) == marked && !marked.contains('\\'),
        "the problem's path, {marked:?}, cannot stand in a comment"
    );
    create_new(
        &file,
        &format!(
            "{} {MARKER}{marked}\n{}",
            language.line_comment,
            language.starter_code(&problem.signature)
        ),
    )?;

    let shown = inert_line(&file.to_string_lossy());
    writeln!(io::stdout(), "{shown}")?;
    console::note(&tr!(
        options.locale(),
        "다음 단계: judge run {shown} --watch",
        "next: judge run {shown} --watch"
    ));
    Ok(Ending::Passed)
}

/// The way from the folder of `file` to `target`, which still holds in a clone elsewhere.
fn relative_to(file: &Path, target: &Path) -> PathBuf {
    // The last folders may not exist yet.
    let folder = file.parent().unwrap_or(file);
    let resolved = folder
        .ancestors()
        .find_map(|above| Some(above.canonicalize().ok()?.join(folder.strip_prefix(above).ok()?)));
    let folder = resolved.unwrap_or_else(|| folder.to_owned());
    let shared = folder.components().zip(target.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| std::path::Component::ParentDir);
    // The leading dot keeps a folder from being taken for a built-in problem of its name.
    let way: PathBuf = up.chain(target.components().skip(shared)).collect();
    if way.starts_with("..") { way } else { Path::new(".").join(way) }
}
