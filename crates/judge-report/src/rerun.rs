//! The command that runs a failing input again.

use std::path::Path;

use judge_model::report::CaseReport;
use judge_model::value::Excerpt;

use super::shell::Shell;

/// A longer input is of no use on a command line.
const LONGEST_INPUT: usize = 2000;

/// The words of `judge run`, with the file and the options that the user gave.
pub struct Rerun(Vec<String>);

impl Rerun {
    pub fn new(file: &Path, problem: Option<&Path>, language: Option<&str>) -> Rerun {
        let word = |path: &Path| match path.to_string_lossy() {
            like_a_flag if like_a_flag.starts_with('-') => format!("./{like_a_flag}"),
            path => path.into_owned(),
        };
        let mut words = vec!["judge".to_owned(), "run".to_owned(), word(file)];
        words.extend(problem.into_iter().flat_map(|problem| ["-p".to_owned(), word(problem)]));
        words.extend(language.into_iter().flat_map(|name| ["--lang", name].map(str::to_owned)));
        Rerun(words)
    }

    /// For a long input, it runs the problem's case that this one `stands_for`, counted from 0.
    pub fn command(&self, case: &CaseReport, stands_for: Option<usize>) -> Option<String> {
        let (flag, value) = match as_typed(case) {
            Some(input) => ("--input", Shell::USUAL.input(&input)),
            None => ("--case", (stands_for? + 1).to_string()),
        };
        Some(Shell::USUAL.words(self.0.iter().map(String::as_str).chain([flag, &value])))
    }
}

/// The case's input as `--input` takes it, unless it is too long.
pub fn as_typed(case: &CaseReport) -> Option<String> {
    let is_short = |it: &Excerpt| it.cut_from.is_none() && it.value.elements() <= LONGEST_INPUT;
    let arguments = case.given().map(|argument| argument.value.to_string());
    let input = case.given().all(is_short).then(|| arguments.collect::<Vec<_>>().join(", "));
    input.filter(|input| input.len() <= LONGEST_INPUT)
}
