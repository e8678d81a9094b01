//! Why a problem cannot be had.

use std::io;
use std::path::PathBuf;

use judge_model::{Message, Suggestion, Worded, message};

use crate::import::ImportError;
use crate::locate::Listing;
use crate::text::TextError;
use crate::{Malformed, Obstacle, PROBLEM_FILE};

#[derive(Debug)]
pub enum Error {
    Unreadable { file: PathBuf, cause: TextError },
    Malformed(Box<Malformed>),
    Readme { readme: PathBuf, cause: Box<ImportError> },
    NoProblemFile(PathBuf),
    UnknownProblem { name: String, suggestion: Suggestion },
    UnknownLesson(u32),
    Unjudgeable(Listing, Obstacle),
    AmbiguousTitle { name: String, candidates: Vec<&'static Listing> },
    OtherSite(PathBuf),
    Marker { file: PathBuf, cause: Box<Error> },
    Unmarkable(PathBuf),
    Unresolvable { path: PathBuf, cause: io::Error },
    Unsaved { file: PathBuf, cause: io::Error },
    Unappendable(PathBuf),
    Unremovable(PathBuf),
}

impl Worded for Error {
    fn message(&self) -> Message {
        match self {
            Error::Unreadable { file, cause } => message!(
                "{file} 파일을 읽을 수 없습니다: {cause}",
                "cannot read {file}: {cause}",
                file,
                cause
            ),
            Error::Malformed(fault) => message!(
                "{fault}\n표시된 곳을 고치세요. 파일의 형식은 docs/problem-format.ko.md에 있습니다",
                "{fault}\nfix the marked place; docs/problem-format.md describes the file",
                fault
            ),
            Error::Readme { readme, cause } => message!(
                "{readme}: {cause}\n이 옵션들은 `judge import`에 주세요. {PROBLEM_FILE} 파일을 만들어 줍니다",
                "{readme}: {cause}\n`judge import` takes those options, and writes a {PROBLEM_FILE}",
                readme,
                cause
            ),
            Error::NoProblemFile(folder) => message!(
                "{folder} 폴더에 {PROBLEM_FILE} 파일이 없습니다\n`judge import`로 입출력 예 표에서 만들 수 있습니다",
                "the folder {folder} has no {PROBLEM_FILE}\n`judge import` makes one of an example table",
                folder
            ),
            Error::UnknownProblem { name, .. } if name.parse::<u32>().is_ok() => message!(
                "{name}번 문제는 내장되어 있지 않습니다\n사이트의 입출력 예 표를 파일에 붙여 넣고 `judge import 파일 -o 폴더`로 가져오세요. 내장 문제는 `judge list`에서 볼 수 있습니다",
                "no problem, folder or file is named `{name}`\npaste the lesson's example table into a file and run `judge import FILE -o DIR`; `judge list` shows the built-in problems"
            ),
            Error::UnknownProblem { name, suggestion } => message!(
                "이름이 `{name}`인 문제나 폴더, 파일이 없습니다{suggestion}\n내장 문제는 `judge list`로 찾고, 그 밖의 문제는 `judge import`로 가져오세요",
                "no problem, folder or file is named `{name}`{suggestion}\n`judge list` shows the built-in problems, and `judge import` adds another",
                suggestion
            ),
            Error::UnknownLesson(lesson) => message!(
                "{lesson}번 문제는 내장되어 있지 않습니다\n`judge import`로 입출력 예 표를 가져와 문제를 만드세요",
                "lesson {lesson} is not built in\n`judge import` makes a problem of its example table"
            ),
            Error::Unjudgeable(Listing { lesson, title, .. }, obstacle) => {
                let cause = obstacle.describe();
                message!(
                    "{lesson}번 문제({title})는 오프라인으로 채점할 수 없습니다. {cause}\n이 문제는 사이트에서 푸세요",
                    "lesson {lesson} ({title}) cannot be judged offline, as {cause}\nsolve this one on the site",
                    cause
                )
            }
            Error::AmbiguousTitle { name, candidates } => {
                let either = either_of(candidates);
                message!(
                    "`{name}`에 해당하는 문제가 여럿입니다: {either}\nID나 문제 번호로 하나를 고르세요",
                    "`{name}` could be {either}\nname one by its id or lesson number",
                    either
                )
            }
            Error::OtherSite(folder) => message!(
                "{folder} 폴더에는 프로그래머스가 아닌 다른 사이트의 문제가 있습니다\n프로그래머스 문제를 지정하세요",
                "the folder {folder} holds a problem of another site than Programmers\nname a problem of Programmers",
                folder
            ),
            Error::Marker { file, cause } => message!(
                "{file}:1 주석에 적힌 문제를 불러올 수 없습니다: {cause}",
                "{file}:1 names a problem: {cause}",
                file,
                cause
            ),
            Error::Unmarkable(path) => message!(
                "문제의 경로({path:?})를 주석에 적을 수 없습니다. 폴더 이름을 바꾸세요",
                "the problem's path, {path:?}, cannot stand in a comment; rename its folder"
            ),
            Error::Unsaved { file, cause } => message!(
                "{file} 파일에 저장할 수 없습니다: {cause}\n쓸 수 있는 폴더와 파일인지 확인하세요",
                "cannot save to {file}: {cause}\ncheck that it and its folder can be written",
                file,
                cause
            ),
            Error::Unappendable(file) => message!(
                "{file} 파일에 케이스를 덧붙일 수 없어 그대로 두었습니다\n케이스마다 `[[cases]]` 표로 적고, 64MB보다 작은 UTF-8 파일로 저장하세요",
                "cannot add a case to {file}, which is left as it is\nwrite each case as a `[[cases]]` table, and keep it in UTF-8 and under 64 MB",
                file
            ),
            Error::Unremovable(file) => message!(
                "{file} 파일에서 그 케이스만 지울 수 없어 그대로 두었습니다\n편집기로 열어 직접 지우세요",
                "cannot remove just that case from {file}, which is left as it is\nremove it in an editor",
                file
            ),
            Error::Unresolvable { path, cause } => message!(
                "{path} 경로를 확인할 수 없습니다: {cause}",
                "cannot resolve {path}: {cause}",
                path,
                cause
            ),
        }
    }
}

fn either_of(entries: &[&Listing]) -> Message {
    let named = |entry: &&Listing| {
        message!(
            "`{id}` ({lesson}번)",
            "`{id}` (lesson {lesson})",
            id = entry.id,
            lesson = entry.lesson
        )
    };
    let or = |first: Message, second: Message| {
        message!("{first}, {second}", "{first} or {second}", first, second)
    };
    entries.iter().map(named).reduce(or).unwrap_or_default()
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
