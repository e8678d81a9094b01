//! Why a solution could not be built or called, through no fault of its own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cache::CacheError;
use crate::{Language, ToolchainError, language};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the work was cancelled")]
    Cancelled,
    #[error("cannot tell the language of {0} from its name; pass --lang ({names})", names = names())]
    UnknownLanguage(PathBuf),
    #[error("cannot judge {}: {cause}{}", language.name, advice(language, cause))]
    Toolchain { language: &'static Language, cause: Arc<ToolchainError> },
    #[error("{compiler} cannot build the judge's driver:\n{output}")]
    Driver { compiler: String, output: String },
    #[error("a case has rows of different lengths, which C's signature cannot carry")]
    JaggedInput,
    #[error(transparent)]
    Cache(#[from] CacheError),
    #[error(transparent)]
    Sandbox(#[from] sandbox::Error),
    #[error("cannot write {file}: {cause}")]
    Unwritable { file: PathBuf, cause: io::Error },
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn writing(file: &Path) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Unwritable { file: file.to_owned(), cause }
    }
}

fn advice(language: &Language, cause: &ToolchainError) -> String {
    match cause.calls_for_installing() {
        true => format!("; install {}", language.tools.to_install),
        false => String::new(),
    }
}

fn names() -> String {
    language::ALL.iter().map(|language| language.name).collect::<Vec<_>>().join(", ")
}
