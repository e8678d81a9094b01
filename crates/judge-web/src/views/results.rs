//! A submission's cases and findings, fresh or from the history.

use judge_history::Transcript;
use judge_history::transcript::Remark;
use judge_report::{exam, tr, words};
use maud::{Markup, html};

use super::{Tone, boards, marks, notice, plot, prose};
use crate::desk::Subject;
use crate::task::Task;
use crate::visit::Visit;

pub struct Results<'a> {
    pub visit: &'a Visit,
    pub draws_queens: bool,
    /// Whether there is an editor, to whose cases an input can be added.
    pub is_live: bool,
    /// During an exam, nothing says why a case failed.
    pub holds_back: bool,
}

impl<'a> Results<'a> {
    pub fn of(visit: &'a Visit, task: &Task, holds_back: bool) -> Results<'a> {
        let draws_queens = task.subject == Subject::BuiltIn(boards::PROBLEM);
        Results { visit, draws_queens, is_live: true, holds_back }
    }

    /// Of a past submission to the built-in problem of this id, if it is to one.
    pub fn past(visit: &'a Visit, id: Option<&str>, holds_back: bool) -> Results<'a> {
        Results { visit, draws_queens: id == Some(boards::PROBLEM), is_live: false, holds_back }
    }

    pub fn transcript(&self, transcript: &Transcript) -> Markup {
        let Transcript { warnings, refusal, is_examples_only, cases, failure, findings } =
            transcript;
        let visit = self.visit;
        html! {
            @for warning in warnings { (notice(Tone::Doubtful, &visit.say(warning))) }
            @if let Some(refusal) = refusal { pre.output.refusal { (visit.say(refusal)) } }
            @if !cases.is_empty() { (marks::all(visit, cases, failure.is_none() || self.holds_back)) }
            @if *is_examples_only { (notice(Tone::Doubtful, words::examples_only(visit.locale))) }
            @if !self.holds_back {
                // The line to mend says most, so it goes first.
                @for remark in findings.iter().filter(|it| it.line.is_some()) { (self.remark(remark)) }
                @for remark in findings.iter().filter(|it| it.line.is_none()) { (self.remark(remark)) }
                @if let Some(failure) = failure {
                    (self.folded(failure, findings.iter().all(|it| it.exhibit.is_none() && it.plot.is_none())))
                }
            } @else if failure.is_some() {
                (notice(Tone::Plain, &visit.say(&exam::held_back())))
            }
        }
    }

    fn remark(&self, remark: &Remark) -> Markup {
        let visit = self.visit;
        html! {
            section.finding data-kind=(remark.kind) {
                h3 { (visit.say(&remark.heading)) }
                @if let Some(exhibit) = &remark.exhibit {
                    (self.exhibit(exhibit))
                } @else {
                    p { (prose(&visit.say(&remark.message))) }
                }
                @if let Some((number, text)) = &remark.line {
                    button.line type="button" data-line=(number) {
                        span { (tr!(visit.locale, "{number}행", "Line {number}")) }
                        code { (text) }
                    }
                }
                @if let Some(plot) = &remark.plot { (plot::draw(visit, plot)) }
            }
        }
    }
}
