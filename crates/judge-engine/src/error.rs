//! Why the engine could not do its work. A failing solution is no error.

use std::path::PathBuf;
use std::sync::Arc;

use judge_model::draw::MOST_ELEMENTS;
use judge_model::finding::Refusal;
use judge_model::problem::{Recipe, Role};
use judge_model::{Suggestion, Verdict};

use crate::audit::FaultyCase;
use crate::stress::StressError;

/// Values are held as previews.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Run(#[from] judge_run::Error),
    #[error(transparent)]
    Bank(#[from] judge_bank::Error),
    #[error(transparent)]
    Program(#[from] ProgramFault),
    #[error(transparent)]
    Stress(#[from] StressError),
    #[error(
        "cannot generate the case of `{problem}` with seed {} and size {}: {cause}",
        recipe.seed, recipe.size
    )]
    Generating { problem: String, recipe: Recipe, cause: Box<ProgramFault> },
    #[error(transparent)]
    FaultyCase(#[from] Arc<FaultyCase>),
    #[error("`{0}` has no reference; name a right solution with --against")]
    NoReference(String),
    #[error(
        "name a FILE to judge: the built-in solver is (n: int) -> int, and `{problem}` is {signature}"
    )]
    NotForSolver { problem: String, signature: String },
    #[error("cannot find the judge's own program: {0}")]
    NoExecutable(std::io::Error),
    #[error("{0} is damaged; delete its folder")]
    DamagedCase(PathBuf),
    #[error("{0} is not a folder")]
    NotAFolder(PathBuf),
    #[error("cannot look into {path}: {cause}")]
    Unwalkable { path: PathBuf, cause: std::io::ErrorKind },
    #[error(
        "the folder solutions/{name} names no verdict ({}){suggestion}",
        Verdict::ALL.map(Verdict::name).join(", ")
    )]
    NoSuchVerdict { name: String, suggestion: Suggestion },
}

/// What is wrong with a problem's reference, generator, validator or checker.
#[derive(Debug, thiserror::Error)]
pub enum ProgramFault {
    #[error("{name} cannot be used")]
    Refused { name: String, refusal: Refusal },
    #[error("{name} {} on {input}\n{stderr}", failure(*verdict))]
    Failed { name: String, verdict: Verdict, input: String, stderr: String },
    #[error(
        "{0} cannot be the reference: an array from C has no length. Make it the solution under test"
    )]
    NoLength(String),
    #[error("the generator returned text that is not JSON: {0}")]
    NotJson(#[from] judge_model::value::literal::SyntaxError),
    #[error("the generator's result is wrong: {0}")]
    Mistyped(String),
    #[error("the generator broke a bound of {0}")]
    OutOfBounds(String),
    #[error("the validator refuses the generator's input")]
    Invalid,
    #[error("no draw of the shape {shape:?} was valid; the last was refused by {cause}")]
    NoValidDraw { shape: String, cause: String },
    #[error("its bounds ask for an argument of over {MOST_ELEMENTS} elements")]
    TooLargeToDraw,
    #[error("the {} returned {value}, not true or false", role.name())]
    NotABool { role: Role, value: String },
    #[error("the reference's answer to {input} is wrong: {cause}")]
    MistypedAnswer { input: String, cause: String },
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Whether the problem is at fault, and not the machine.
    pub fn is_the_problems(&self) -> bool {
        !matches!(self, Error::Run(_) | Error::NoExecutable(_) | Error::DamagedCase(_))
    }

    /// Why a problem's program did not compile, which the message leaves to a reporter.
    pub fn refusal(&self) -> Option<&Refusal> {
        let fault = match self {
            Error::Program(fault) => fault,
            Error::Generating { cause, .. } => cause,
            _ => return None,
        };
        if let ProgramFault::Refused { refusal, .. } = fault { Some(refusal) } else { None }
    }
}

impl From<judge_run::cache::CacheError> for Error {
    fn from(error: judge_run::cache::CacheError) -> Error {
        Error::Run(error.into())
    }
}

fn failure(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::TimeLimit => "ran out of time",
        Verdict::MemoryLimit => "ran out of memory",
        Verdict::OutputLimit => "printed too much",
        _ => "crashed",
    }
}
