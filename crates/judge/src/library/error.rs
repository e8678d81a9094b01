//! The library's error.

use std::fmt;

use judge_engine::Error as EngineError;
use judge_report::errors;
use judge_run::Error as RunError;

use crate::Locale;

/// The judge could not do its work. The message names the file, the place and the cause.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    cause: Box<EngineError>,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// [`crate::Cancel::cancel`] was called.
    Cancelled,
    /// The problem cannot be found, or its file or one of its programs is faulty.
    Problem,
    /// The source cannot be read, or its language cannot be told.
    Source,
    /// The language's compiler or runtime is missing or does not work.
    Toolchain,
    /// The sandbox, the cache or the disk failed.
    System,
}

impl Error {
    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn new(cause: impl Into<EngineError>) -> Error {
        let cause = cause.into();
        let kind = match &cause {
            EngineError::Run(RunError::Cancelled) => ErrorKind::Cancelled,
            EngineError::Run(RunError::Toolchain { .. } | RunError::Driver { .. }) => {
                ErrorKind::Toolchain
            }
            EngineError::Run(
                RunError::OtherTask { .. }
                | RunError::Oracle { .. }
                | RunError::Swift(_)
                | RunError::JaggedInput
                | RunError::JaggedMatrix
                | RunError::UnknownLanguage(_),
            ) => ErrorKind::Problem,
            EngineError::Run(_) | EngineError::NoExecutable(_) | EngineError::DamagedCase(_) => {
                ErrorKind::System
            }
            _ => ErrorKind::Problem,
        };
        Error { kind, cause: cause.into() }
    }

    pub(super) fn of_source(cause: impl Into<EngineError>) -> Error {
        Error { kind: ErrorKind::Source, ..Error::new(cause) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&errors::describe(&self.cause, Locale::En))
    }
}

impl std::error::Error for Error {}
