//! Why a solution could not be built or called, through no fault of its own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use judge_model::{Message, Worded, message};

use crate::cache::CacheError;
use crate::{Language, ToolchainError, is_swift, language};

#[derive(Debug)]
pub enum Error {
    Cancelled,
    UnknownLanguage(PathBuf),
    OtherTask {
        subject: String,
        needs_sql: bool,
    },
    /// The file and line of a sign of Oracle's dialect.
    Oracle {
        place: String,
        sign: String,
    },
    Swift(PathBuf),
    Toolchain {
        language: &'static Language,
        cause: Arc<ToolchainError>,
    },
    Driver {
        compiler: String,
        output: String,
    },
    JaggedInput,
    JaggedMatrix,
    Cache(CacheError),
    Sandbox(sandbox::Error),
    Unwritable {
        file: PathBuf,
        cause: io::Error,
    },
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// For a file of none of the judge's languages.
    pub(crate) fn unjudgeable(file: &Path) -> Error {
        if is_swift(file) {
            Error::Swift(file.to_owned())
        } else {
            Error::UnknownLanguage(file.to_owned())
        }
    }

    pub(crate) fn writing(file: &Path) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Unwritable { file: file.to_owned(), cause }
    }
}

impl From<CacheError> for Error {
    fn from(error: CacheError) -> Error {
        Error::Cache(error)
    }
}

impl From<sandbox::Error> for Error {
    fn from(error: sandbox::Error) -> Error {
        Error::Sandbox(error)
    }
}

impl Worded for Error {
    fn message(&self) -> Message {
        match self {
            Error::Cancelled => message!("작업을 취소했습니다", "the work was cancelled"),
            Error::UnknownLanguage(file) => message!(
                "{file}: 파일 이름으로는 언어를 알 수 없습니다. --lang으로 지정하세요 ({names})",
                "cannot tell the language of {file} from its name; pass --lang ({names})",
                file,
                names = names()
            ),
            Error::OtherTask { subject, needs_sql: true } => message!(
                "{subject}: SQL 문제는 SQL로만 풀 수 있습니다. .sql 파일이나 --lang sql을 쓰세요",
                "{subject}: an SQL problem takes only SQL; use a .sql file, or --lang sql"
            ),
            Error::OtherTask { subject, needs_sql: false } => message!(
                "{subject}: SQL로 푸는 문제가 아닙니다. --lang으로 다른 언어를, -p로 다른 문제를 지정하세요",
                "{subject}: this problem is not for SQL; name another language with --lang, or another problem with -p"
            ),
            Error::Oracle { place, sign } => message!(
                "{place}: Oracle 문법({sign})으로 보여 채점하지 않았습니다. 이 채점기는 MySQL로 실행합니다\nMySQL 문법으로 바꾸거나(예: TO_CHAR → DATE_FORMAT, NVL → IFNULL, ROWNUM → LIMIT, || → CONCAT), 사이트에서 Oracle로 제출하세요",
                "{place}: this looks like Oracle's dialect ({sign}), and the judge runs MySQL, so it is not judged\nrewrite it for MySQL (DATE_FORMAT for TO_CHAR, IFNULL for NVL, LIMIT for ROWNUM, CONCAT for ||), or submit it on the site as Oracle"
            ),
            Error::Swift(file) => message!(
                "{file}: Swift 풀이는 채점하지 않습니다. Swift 컴파일러로 채점기를 검증하지 못했기 때문입니다\n프로그래머스 사이트에서 채점하거나 다른 언어로 푸세요 ({names})",
                "{file} is a Swift solution, which is not judged: the judge could not be tested with a Swift compiler\nsubmit it on the site, or use another language ({names})",
                file,
                names = names()
            ),
            Error::Toolchain { language, cause } => {
                let (name, remedy) = (language.name, cause.remedy(&language.tools));
                message!(
                    "{name} 풀이를 채점할 수 없습니다: {cause}{remedy}",
                    "cannot judge {name}: {cause}{remedy}",
                    cause,
                    remedy
                )
            }
            Error::Driver { compiler, output } => message!(
                "채점용 코드를 빌드하지 못했습니다({compiler}). `judge doctor`로 컴파일러를 점검하세요:\n{output}",
                "{compiler} cannot build the judge's driver; check it with `judge doctor`:\n{output}"
            ),
            Error::JaggedInput => message!(
                "행마다 길이가 다른 케이스가 있어 C 함수에는 넘길 수 없습니다. C++ 등 다른 언어로 푸세요",
                "a case has rows of different lengths, which C's signature cannot carry; use another language, such as C++"
            ),
            Error::JaggedMatrix => message!(
                "행마다 길이가 다른 케이스가 있습니다. 매개변수를 `int[,]` 대신 `int[][]`처럼 배열의 배열로 선언하세요",
                "a case has rows of different lengths; declare an array of arrays, as in `int[][]` for `int[,]`"
            ),
            Error::Cache(error) => error.message(),
            Error::Sandbox(error) => message!(
                "샌드박스에 문제가 생겼습니다 ({error})\n임시 폴더(TMPDIR, Windows에서는 TEMP)에 쓸 수 있는지 확인하고 `judge doctor`를 실행해 보세요",
                "{error}\ncheck that the temporary folder (TMPDIR, or TEMP on Windows) can be written, and run `judge doctor`"
            ),
            Error::Unwritable { file, cause } => message!(
                "{file} 파일을 쓸 수 없습니다: {cause}\n폴더의 권한과 디스크의 남은 공간을 확인하세요",
                "cannot write {file}: {cause}\ncheck the folder's permissions and the disk's free space",
                file,
                cause
            ),
        }
    }
}

fn names() -> String {
    language::ALL.iter().map(|language| language.name).collect::<Vec<_>>().join(", ")
}
