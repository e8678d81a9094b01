//! Why the history cannot be used. The file is then left as it is.

use std::io;
use std::path::PathBuf;

use judge_model::{Message, Worded, message};
use rusqlite::ErrorCode;

#[derive(Debug)]
pub enum Error {
    NoHome,
    Unusable { file: PathBuf, cause: Cause },
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Cause {
    Locked,
    ReadOnly,
    Damaged,
    /// It has this version of the schema.
    Newer(u32),
    System(io::Error),
    Other(rusqlite::Error),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        Cause::System(error)
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Cause {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType};
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Cause::Locked,
            Some(ErrorCode::ReadOnly) => Cause::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Cause::Damaged,
            Some(ErrorCode::DiskFull) => Cause::System(io::ErrorKind::StorageFull.into()),
            _ if matches!(error, FromSqlConversionFailure(..) | InvalidColumnType(..)) => {
                Cause::Damaged
            }
            _ => Cause::Other(error),
        }
    }
}

impl Worded for Error {
    fn message(&self) -> Message {
        match self {
            Error::NoHome => message!(
                "제출 기록을 둘 홈 폴더를 찾지 못했습니다. XDG_DATA_HOME에 폴더를 지정하세요",
                "found no home folder for the history; name a folder in XDG_DATA_HOME"
            ),
            Error::Unusable { file, cause } => message!(
                "제출 기록({file})을 쓸 수 없습니다: {cause}",
                "cannot use the history in {file}: {cause}",
                file,
                cause
            ),
        }
    }
}

impl Worded for Cause {
    fn message(&self) -> Message {
        match self {
            Cause::Locked => message!(
                "다른 프로그램이 잠그고 있습니다. 그 프로그램을 닫으세요",
                "another program has locked it; close that program"
            ),
            Cause::ReadOnly => message!(
                "읽기 전용입니다. 파일과 폴더의 권한을 확인하세요",
                "it is read-only; check the permissions of the file and its folder"
            ),
            Cause::Damaged => message!(
                "손상되었거나 제출 기록 파일이 아니어서 그대로 두었습니다. 다른 곳으로 옮기면 새 기록을 시작합니다",
                "it is damaged or is no history, and is left as it is; move it away to start a new one"
            ),
            Cause::Newer(version) => message!(
                "더 새로운 judge가 만든 파일입니다(형식 {version}). judge를 업데이트하세요",
                "a newer judge wrote it, in format {version}; update the judge"
            ),
            Cause::System(error) => message!(
                "{error}. 폴더를 확인하거나 XDG_DATA_HOME에 다른 폴더를 지정하세요",
                "{error}; check its folder, or name another in XDG_DATA_HOME",
                error
            ),
            Cause::Other(error) => message!(
                "SQLite 오류입니다({error}). 파일과 폴더의 권한을 확인하세요",
                "{error}; check the permissions of the file and its folder"
            ),
        }
    }
}
