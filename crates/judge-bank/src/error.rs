//! Why a problem cannot be had.

use std::io;
use std::path::PathBuf;

use judge_model::Suggestion;

use crate::import::ImportError;
use crate::locate::Listing;
use crate::text::TextError;
use crate::{Malformed, PROBLEM_FILE};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {file}: {cause}")]
    Unreadable { file: PathBuf, cause: TextError },
    #[error(transparent)]
    Malformed(#[from] Box<Malformed>),
    #[error("{readme}: {cause}\n`judge import` takes those options, and writes a {PROBLEM_FILE}")]
    Readme { readme: PathBuf, cause: Box<ImportError> },
    #[error("the folder {0} has no {PROBLEM_FILE}")]
    NoProblemFile(PathBuf),
    #[error(
        "no problem, folder or file is named `{name}`{suggestion}\n\
         `judge list` shows the built-in problems"
    )]
    UnknownProblem { name: String, suggestion: Suggestion },
    #[error("lesson {0} is not built in\n`judge import` makes a problem of its example table")]
    UnknownLesson(u32),
    #[error("`{name}` could be {}\nname one by its id or lesson number", either_of(candidates))]
    AmbiguousTitle { name: String, candidates: Vec<&'static Listing> },
    #[error("the folder {0} holds a problem of another site than Programmers")]
    OtherSite(PathBuf),
    #[error("{file}:1 names a problem: {cause}")]
    Marker { file: PathBuf, cause: Box<Error> },
    #[error("the problem's path, {0:?}, cannot stand in a comment")]
    Unmarkable(PathBuf),
    #[error("cannot resolve {path}: {cause}")]
    Unresolvable { path: PathBuf, cause: io::Error },
}

fn either_of(entries: &[&Listing]) -> String {
    let named = |entry: &&Listing| format!("`{}` (lesson {})", entry.id, entry.lesson);
    entries.iter().map(named).collect::<Vec<_>>().join(" or ")
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
