//! A submission's cases and findings, fresh or from the history.

use judge_history::transcript::Remark;
use judge_history::{Selection, Submission, Transcript, revision};
use judge_model::Verdict;
use judge_report::{exam, tr, words};
use maud::{Markup, html};

use super::{Tone, boards, marks, notice, plot, prose, status};
use crate::desk::Subject;
use crate::past::Past;
use crate::task::Task;
use crate::visit::Visit;

pub struct Results<'a> {
    pub visit: &'a Visit,
    pub draws_queens: bool,
    pub source: Whereabouts,
    /// During an exam, nothing says why a case failed.
    pub holds_back: bool,
}

/// Where the judged source is.
pub enum Whereabouts {
    /// In the editor, to whose cases an input can be added.
    Editor,
    ThisPage,
    /// On the page of this submission.
    Submission(i64),
}

/// The status and the results of the problem's latest submission, if that was of this very text.
pub fn of_text(visit: &Visit, past: &Past, task: &Task, text: &str) -> Option<(Markup, Markup)> {
    let latest = Selection { most: Some(1), ..Selection::of(&task.problem) };
    let id = past.ask(|history| history.submissions(latest)).first()?.id;
    let (submission, details) = past.ask(|history| history.submission(id))?;
    let is_current = details.source == text
        && submission.language == task.language.name
        && submission.revision == revision(&task.problem);
    is_current.then(|| {
        let results =
            Results::of(visit, task, details.is_held_back).transcript(&details.transcript);
        (status::verdict(visit, submission.verdict, Some(submission.score)), results)
    })
}

impl<'a> Results<'a> {
    pub fn of(visit: &'a Visit, task: &Task, holds_back: bool) -> Results<'a> {
        let draws_queens = task.subject == Subject::BuiltIn(boards::PROBLEM);
        Results { visit, draws_queens, source: Whereabouts::Editor, holds_back }
    }

    pub fn past(
        visit: &'a Visit,
        of: &Submission,
        source: Whereabouts,
        holds_back: bool,
    ) -> Results<'a> {
        let draws_queens = of.is_built_in && of.problem == boards::PROBLEM;
        Results { visit, draws_queens, source, holds_back }
    }

    pub(super) fn is_live(&self) -> bool {
        matches!(self.source, Whereabouts::Editor)
    }

    pub fn transcript(&self, transcript: &Transcript) -> Markup {
        let Transcript {
            warnings,
            refusal,
            refused_line,
            is_examples_only,
            cases,
            failure,
            findings,
        } = transcript;
        let visit = self.visit;
        let has_failed = cases.iter().any(|case| case.verdict != Verdict::Passed);
        html! {
            @for warning in warnings { (notice(Tone::Doubtful, &visit.say(warning))) }
            @if let Some(refusal) = refusal {
                pre.output.refusal data-line=[refused_line] { (visit.say(refusal)) }
            }
            @if failure.is_some() && !has_failed {
                (notice(Tone::Doubtful, visit.pick(
                    "문제의 케이스는 모두 통과했지만 내 케이스에서 실패했습니다.",
                    "It passes all of the problem's cases, but fails one of yours.",
                )))
            }
            @if !cases.is_empty() { (marks::all(visit, cases, failure.is_none() || self.holds_back)) }
            @if *is_examples_only { (notice(Tone::Doubtful, words::examples_only(visit.locale))) }
            @if !self.holds_back {
                // The line to mend says most, so it goes first.
                @for remark in findings.iter().filter(|it| it.line.is_some()) { (self.remark(remark)) }
                @for remark in findings.iter().filter(|it| it.line.is_none()) { (self.remark(remark)) }
                @if let Some(failure) = failure {
                    (self.folded(failure, findings.iter().all(|it| it.exhibit.is_none() && it.plot.is_none())))
                }
            } @else if has_failed {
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
                    @let line = html! { span { (tr!(visit.locale, "{number}행", "Line {number}")) } code { (text) } };
                    @if let Whereabouts::Submission(id) = self.source {
                        a.line href=(visit.url_of("/submission", id)) { (line) }
                    } @else {
                        button.line type="button" data-line=(number) { (line) }
                    }
                }
                @if let Some(plot) = &remark.plot { (plot::draw(visit, plot)) }
            }
        }
    }
}
