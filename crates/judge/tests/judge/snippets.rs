//! Solutions of a few lines, in any language.

use std::process::Command;

use serde_json::Value;

use crate::desk::{Desk, Outcome};

/// A solution that runs `body` and then returns `n`, in a file that also holds `rest`.
pub fn solution(language: &str, body: &str, rest: &str) -> String {
    match language {
        "c" => format!("#include <stdio.h>\n{rest}\nint solution(int n) {{ {body}\nreturn n; }}"),
        "cpp" => format!(
            "#include <iostream>\n#include <vector>\n{rest}\nint solution(int n) {{ {body}\nreturn n; }}"
        ),
        "java" => format!(
            "class Solution {{ {rest}\nint solution(int n) throws Exception {{ {body}\nreturn n; }} }}"
        ),
        "kotlin" => {
            format!("{rest}\nclass Solution {{ fun solution(n: Int): Int {{ {body}\nreturn n }} }}")
        }
        "python" => {
            format!("def solution(n):\n    {}\n    return n\n{rest}", body.replace('\n', "\n    "))
        }
        "javascript" => format!("{rest}\nfunction solution(n) {{ {body}\nreturn n; }}"),
        "ruby" => format!("{rest}\ndef solution(n)\n{body}\nn\nend"),
        "go" => format!("{rest}\nfunc solution(n int) int {{ {body}\nreturn n }}"),
        _ => format!("{rest}\nfn solution(n: i32) -> i32 {{ {body}\nn }}"),
    }
}

/// The only case of a submission.
#[derive(Debug)]
pub struct Case {
    pub json: Value,
    hints: Vec<String>,
}

impl Case {
    /// Runs `submit` twice, since only its text has the hints.
    #[track_caller]
    pub fn of(submit: &mut Command) -> Case {
        let text = Outcome::of(submit).stdout;
        let hints = text.lines().filter(|row| row.starts_with("Hint")).map(str::to_owned).collect();
        let report = Outcome::of(submit.args(["--format", "json"])).json();
        Case { json: report["cases"].get(0).expect(&text).clone(), hints }
    }

    pub fn printed(&self, stream: &str) -> &str {
        self.json[stream].as_str().unwrap()
    }
}

/// How `source` does at doubling each of `inputs`.
pub fn cases<const N: usize>(
    extension: &str,
    source: &str,
    inputs: [i32; N],
    options: &str,
) -> [Case; N] {
    let file = format!("a.{extension}");
    inputs.map(|n| {
        let desk = Desk::doubling(&[n]);
        Case::of(&mut desk.write(&file, source).command(&format!("submit {file} {options}")))
    })
}

/// Checks that a case has this verdict, and one hint for each of `phrases`, which has it.
#[track_caller]
pub fn ended(case: &Case, verdict: &str, phrases: &[&str]) {
    assert_eq!(case.json["verdict"], verdict, "{case:?}");
    assert_eq!(case.hints.len(), phrases.len(), "{case:?}");
    for (hint, phrase) in case.hints.iter().zip(phrases) {
        assert!(hint.contains(phrase), "no {phrase:?} in {case:?}");
    }
}
