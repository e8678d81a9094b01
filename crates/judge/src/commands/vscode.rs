//! The tasks that `judge new --vscode` writes.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};

use judge_report::{Locale, tr};

use super::failure::Result;
use super::{console, create_new};

const TASKS_FILE: &str = ".vscode/tasks.json";
const RUN: &str = "judge: run";
const SUBMIT: &str = "judge: submit";

/// A finding starts with `file:line: `, and a compiler's message may have a column too.
const PLACE_AND_MESSAGE: &str = r"^([^\s:][^:]*\.\w+):(\d+):(?:(\d+):)? (.+)$";

/// Writes them for the current folder. If it has tasks of its own, they are only printed.
pub fn write_tasks(locale: Locale) -> Result<()> {
    let (file, tasks) = (Path::new(TASKS_FILE), tasks(&judge_command()?));
    let key = if cfg!(target_os = "macos") { "⇧⌘B" } else { "Ctrl+Shift+B" };
    if file.symlink_metadata().is_err() {
        create_new(file, &format!("{:#}\n", json!({ "version": "2.0.0", "tasks": tasks })))?;
    } else if !fs::read_to_string(file).is_ok_and(|text| text.contains(RUN)) {
        let warning = tr!(
            locale,
            "{TASKS_FILE} 파일이 이미 있어 그대로 두었습니다. 그 파일의 \"tasks\"에 아래 두 작업을 추가하세요",
            "{TASKS_FILE} exists already and is left as it is; add these two to its \"tasks\""
        );
        console::warning(&warning, locale);
        return Ok(writeln!(io::stderr(), "{:#},\n{:#}", tasks[0], tasks[1])?);
    }
    let note = tr!(
        locale,
        "VS Code에서 이 폴더를 열고 {key} 키를 누르면 열려 있는 파일을 실행합니다",
        "open this folder in VS Code, where {key} runs the open file"
    );
    console::note(&note, locale);
    Ok(())
}

/// Its name where that finds it, since a name still serves after an upgrade or on another machine.
fn judge_command() -> io::Result<String> {
    Ok(match which::which("judge") {
        Ok(_) => "judge".to_owned(),
        Err(_) => env::current_exe()?.to_string_lossy().into_owned(),
    })
}

fn tasks(judge: &str) -> [Value; 2] {
    [(RUN, "run", "build"), (SUBMIT, "submit", "test")].map(|(label, command, group)| {
        json!({
            "label": label,
            // No shell sees the file's name.
            "type": "process",
            "command": judge,
            "args": [command, "--explain", "--", "${fileBasename}"],
            "options": { "cwd": "${fileDirname}" },
            "group": { "kind": group, "isDefault": true },
            "presentation": { "clear": true },
            "problemMatcher": {
                "owner": "judge",
                "fileLocation": ["relative", "${fileDirname}"],
                "pattern": {
                    "regexp": PLACE_AND_MESSAGE,
                    "file": 1,
                    "line": 2,
                    "column": 3,
                    "message": 4,
                },
            },
        })
    })
}
