//! The first-line comment with which a starter names its problem.

use std::path::{Component, Path, PathBuf};

use judge_model::problem::{Origin, Problem};

use super::absolute;
use crate::PROBLEM_FILE;
use crate::error::{Error, Result};

const MARKER: &str = "judge -p ";

/// The comment's text for a solution to `problem` in `file`. It still holds in a clone elsewhere.
pub fn marker(problem: &Problem, file: &Path) -> Result<String> {
    let target = match &problem.origin {
        Origin::BuiltIn => return Ok(format!("{MARKER}{}", problem.id)),
        Origin::File(toml) if !toml.ends_with(PROBLEM_FILE) => resolved(toml)?,
        Origin::File(file) | Origin::Readme(file) => resolved(&file.with_file_name("."))?,
    };
    let way = pathdiff::diff_paths(&target, resolved(&file.with_file_name("."))?);
    let way = way.filter(|way| way.is_relative()).ok_or(Error::Unmarkable(target))?;
    // The leading dot keeps a folder from being taken for a built-in problem of its name.
    let dot = (!way.starts_with("..")).then_some(Component::CurDir);
    let parts = dot.into_iter().chain(way.components()).map(|part| part.as_os_str().to_str());
    let name = parts.collect::<Option<Vec<_>>>().map(|parts| parts.join("/"));
    // In a comment a line break would start code, and so would `\u000a` in Java.
    let is_unsafe = |letter: char| letter.is_control() || "\\\u{2028}\u{2029}".contains(letter);
    match name.filter(|name| !name.contains(is_unsafe)) {
        Some(name) => Ok(format!("{MARKER}{name}")),
        None => Err(Error::Unmarkable(way)),
    }
}

/// Without links, as far as the path exists yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let path = absolute(path)?;
    let resolve =
        |above| Some(dunce::canonicalize(above).ok()?.join(path.strip_prefix(above).ok()?));
    Ok(path.ancestors().find_map(resolve).unwrap_or_else(|| path.clone()))
}

pub(super) fn marked_name(source: &str) -> Option<&str> {
    let first_line = source.lines().next()?;
    let comment = ["//", "#", "--"].iter().find_map(|mark| first_line.strip_prefix(mark))?;
    Some(comment.trim().strip_prefix(MARKER)?.trim())
}
