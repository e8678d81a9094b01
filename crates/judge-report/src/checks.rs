//! What `judge check` found, and its text report.

use super::explain::Explanation;
use super::{HEADING, Locale, tr};

pub struct Checked {
    pub name: String,
    /// `Err` says why it could not be checked.
    pub faults: Result<Vec<Explanation>, String>,
}

impl Checked {
    pub fn is_sound(&self) -> bool {
        self.faults.as_ref().is_ok_and(Vec::is_empty)
    }
}

pub fn text(checked: &[Checked], locale: Locale) -> String {
    let faults = checked.iter().flat_map(|problem| problem.faults.iter().flatten());
    let faults: String =
        faults.map(|fault| format!("{}\n\n", format!("{fault:#}").trim_end())).collect();
    let sound = checked.iter().filter(|problem| problem.is_sound()).count();
    let unchecked = checked.iter().filter(|problem| problem.faults.is_err()).count();
    let faulty = checked.len() - sound - unchecked;
    let counts = tr!(
        locale,
        "정상 {sound}개, 오류 {faulty}개, 검사 불가 {unchecked}개",
        "{sound} ok, {faulty} faulty, {unchecked} could not be checked"
    );
    format!("{faults}{HEADING}{counts}{HEADING:#}\n")
}
