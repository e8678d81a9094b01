//! What can be wrong with a toolchain.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum ToolchainError {
    #[error("`{0}` is not on the PATH")]
    NotOnPath(String),
    #[error("cannot run {program}: {cause}")]
    Unrunnable { program: PathBuf, cause: io::Error },
    #[error("{program} does not work: {complaint}")]
    Broken { program: PathBuf, complaint: String },
    #[error("{program} gave no answer in {seconds} seconds")]
    Silent { program: PathBuf, seconds: u64 },
    #[error("{program} gave an unexpected answer: {lines:?}")]
    UnexpectedAnswer { program: PathBuf, lines: Vec<String> },
    #[error("there is no {lacks} near {near}")]
    Incomplete { near: PathBuf, lacks: &'static str },
    #[error("{program} is {version}, which is too old")]
    TooOld { program: PathBuf, version: String },
    #[error("{0} is a version manager's shim, and the compiler behind it cannot be found")]
    OpaqueShim(PathBuf),
    #[error("{variable} is `{value}`, but {cause}; correct or unset {variable}")]
    BadVariable { variable: &'static str, value: String, cause: Box<ToolchainError> },
    #[error(
        "{toolchain} fails on a correct program too{}:\n{output}",
        if *has_address_limit { ", under `ulimit -v`" } else { "" }
    )]
    FailsSelfTest { toolchain: String, has_address_limit: bool, output: String },
}

impl ToolchainError {
    /// Whether there is no toolchain at all, rather than one that does not work.
    pub fn is_missing(&self) -> bool {
        matches!(self, ToolchainError::NotOnPath(_))
    }

    /// Whether installing the toolchain is the way on.
    pub fn calls_for_installing(&self) -> bool {
        !matches!(self, ToolchainError::BadVariable { .. } | ToolchainError::FailsSelfTest { .. })
    }
}
