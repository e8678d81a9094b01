//! One case with its values.

use judge_history::transcript::{Exhibit, Shown};
use maud::{Markup, html};

use super::results::Results;
use super::{Tone, boards, changes, notice, prose, status, values};

impl Results<'_> {
    /// A case of 코드 실행, open if there is anything to look at.
    pub fn sample(&self, case: &Exhibit) -> Markup {
        let is_quiet = case.stdout.is_empty() && case.stderr.is_empty() && case.note.is_none();
        let has_rows = matches!(case.actual, Some(Shown::Table { .. }));
        self.case(case, case.has_passed != Some(true) || !is_quiet || has_rows, false)
    }

    /// A failing case of a submission.
    pub(super) fn folded(&self, case: &Exhibit, is_open: bool) -> Markup {
        self.case(case, is_open, self.is_live())
    }

    /// The smallest failing input.
    pub(super) fn exhibit(&self, case: &Exhibit) -> Markup {
        self.body(case, self.is_live())
    }

    fn case(&self, case: &Exhibit, is_open: bool, may_keep: bool) -> Markup {
        let visit = self.visit;
        let outcome = match case.has_passed {
            Some(true) => status::ended(Tone::Good, &visit.say(&case.outcome)),
            Some(false) => status::ended(Tone::Bad, &visit.say(&case.outcome)),
            None => status::ended(Tone::Plain, visit.pick("채점하지 않음", "not judged")),
        };
        html! {
            details.case open[is_open] data-line=[case.line] {
                summary { span { (visit.say(&case.name)) } (outcome) }
                (self.body(case, may_keep))
            }
        }
    }

    fn body(&self, case: &Exhibit, may_keep: bool) -> Markup {
        let visit = self.visit;
        let printed = [
            (visit.pick("출력", "Output"), &case.stdout),
            (visit.pick("에러 출력", "Error output"), &case.stderr),
        ];
        html! {
            @if let Some(difference) = &case.difference { p.difference { (visit.say(difference)) } }
            .values {
                @for (name, value) in &case.inputs {
                    @let name = if name.is_empty() { visit.pick("입력", "Input") } else { name };
                    (values::labelled(visit, name, value))
                }
                .answers.is-wrong[case.has_passed == Some(false)] {
                    @if let Some(value) = &case.expected {
                        .expected { (values::labelled(visit, visit.pick("기댓값", "Expected"), value)) }
                    }
                    @if let Some(value) = &case.actual {
                        .actual { (values::labelled(visit, visit.pick("결괏값", "Actual"), value)) }
                    }
                }
            }
            @if !case.changes.is_empty() {
                figure.value {
                    figcaption { (visit.pick("− 기댓값, + 결괏값", "− expected, + actual")) }
                    (changes::table(&case.changes))
                }
            }
            @for (label, text) in printed.into_iter().filter(|(_, text)| !text.is_empty()) {
                figure.value { figcaption { (label) } pre.output { "\n" (text) } }
            }
            @if let Some(note) = &case.note { (notice(Tone::Doubtful, &visit.say(note))) }
            @for hint in case.hints.iter().filter(|_| !self.holds_back) {
                p.hint { (prose(&visit.say(hint))) }
            }
            @if let (true, [(_, Shown::Text(size))]) = (self.draws_queens, &case.inputs[..]) {
                @if let Ok(size) = size.parse() { (boards::draw(visit, size)) }
            }
            @if let Some(input) = case.as_typed.as_ref().filter(|_| may_keep) {
                button.small type="button" data-keep=(input) {
                    (visit.pick("내 케이스에 추가", "Add to my cases"))
                }
            }
        }
    }
}
