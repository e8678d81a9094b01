//! Why the engine could not do its work. A failing solution is no error.

mod program;

use std::path::PathBuf;
use std::sync::Arc;

use judge_model::finding::Refusal;
use judge_model::problem::Recipe;
use judge_model::{Message, Suggestion, Verdict, Worded, message};

use crate::audit::FaultyCase;
use crate::stress::StressError;
pub use program::ProgramFault;

/// Values are held as previews.
#[derive(Debug)]
pub enum Error {
    Run(judge_run::Error),
    Bank(judge_bank::Error),
    Program(ProgramFault),
    Stress(StressError),
    Generating { problem: String, recipe: Recipe, cause: Box<ProgramFault> },
    FaultyCase(Arc<FaultyCase>),
    NoReference(String),
    NotForSolver { problem: String, signature: String },
    NoExecutable(std::io::Error),
    DamagedCase(PathBuf),
    NotAFolder(PathBuf),
    Unwalkable { path: PathBuf, cause: std::io::ErrorKind },
    NoSuchVerdict { name: String, suggestion: Suggestion },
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

impl From<judge_run::Error> for Error {
    fn from(error: judge_run::Error) -> Error {
        Error::Run(error)
    }
}

impl From<judge_bank::Error> for Error {
    fn from(error: judge_bank::Error) -> Error {
        Error::Bank(error)
    }
}

impl From<ProgramFault> for Error {
    fn from(error: ProgramFault) -> Error {
        Error::Program(error)
    }
}

impl From<StressError> for Error {
    fn from(error: StressError) -> Error {
        Error::Stress(error)
    }
}

impl From<Arc<FaultyCase>> for Error {
    fn from(error: Arc<FaultyCase>) -> Error {
        Error::FaultyCase(error)
    }
}

impl Worded for Error {
    fn message(&self) -> Message {
        match self {
            Error::Run(error) => error.message(),
            Error::Bank(error) => error.message(),
            Error::Program(fault) => fault.message(),
            Error::Stress(error) => error.message(),
            Error::FaultyCase(case) => case.message(),
            Error::Generating { problem, recipe: Recipe { seed, size, .. }, cause } => message!(
                "`{problem}` 문제의 케이스(seed {seed}, size {size})를 만들 수 없습니다: {cause}",
                "cannot generate the case of `{problem}` with seed {seed} and size {size}: {cause}",
                cause
            ),
            Error::NoReference(problem) => message!(
                "`{problem}` 문제에는 기준 풀이가 없습니다. `judge stress`에는 --against로 맞는 풀이를 지정하고, 그 밖에는 problem.toml에 `reference`를 적으세요",
                "`{problem}` has no reference; name a right solution with --against, for `judge stress`, or as `reference` in problem.toml"
            ),
            Error::NotForSolver { problem, signature } => message!(
                "채점할 파일을 지정하세요. 내장 풀이는 (n: int) -> int인데 `{problem}` 문제는 {signature}입니다",
                "name a FILE to judge: the built-in solver is (n: int) -> int, and `{problem}` is {signature}"
            ),
            Error::NoExecutable(cause) => message!(
                "채점기 자신의 실행 파일을 찾을 수 없습니다: {cause}\n채점기를 다시 실행하세요",
                "cannot find the judge's own program: {cause}\nstart the judge again",
                cause
            ),
            Error::DamagedCase(file) => message!(
                "{file} 파일이 손상되었습니다. 그 폴더를 지우고 다시 실행하세요",
                "{file} is damaged; delete its folder",
                file
            ),
            Error::NotAFolder(path) => message!(
                "{path}: 폴더가 아닙니다. 풀이가 든 폴더를 지정하세요. 파일 하나는 `judge submit`으로 채점합니다",
                "{path} is not a folder; name a folder of solutions, or judge one file with `judge submit`",
                path
            ),
            Error::Unwalkable { path, cause } => {
                let cause = std::io::Error::from(*cause);
                message!(
                    "{path} 안을 볼 수 없습니다: {cause}. 권한을 확인하세요",
                    "cannot look into {path}: {cause}; check its permissions",
                    path,
                    cause
                )
            }
            Error::NoSuchVerdict { name, suggestion } => message!(
                "solutions/{name} 폴더의 이름을 채점 결과({known}) 중 하나로 바꾸세요{suggestion}",
                "the folder solutions/{name} names no verdict; rename it to one ({known}){suggestion}",
                suggestion,
                known = Verdict::ALL.map(Verdict::name).join(", ")
            ),
        }
    }
}
