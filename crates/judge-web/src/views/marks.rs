//! How each case of a submission went.

use std::time::Duration;

use judge_history::transcript::Mark;
use judge_model::Verdict;
use judge_report::{figures, tr, words};
use maud::{Markup, html};

use super::Tone;
use crate::visit::Visit;

/// As the site prints it.
pub fn line(visit: &Visit, mark: &Mark) -> Markup {
    html! {
        p.mark {
            span { (name(visit, mark)) }
            span.(Tone::of(mark.verdict).class()) { (outcome(visit, mark)) }
        }
    }
}

/// A square for each, which opens into the lines.
pub fn all(visit: &Visit, marks: &[Mark], is_open: bool) -> Markup {
    html! {
        details.marks open[is_open] {
            summary {
                @for group in marks.chunk_by(|a, b| a.group == b.group) {
                    span.strip {
                        span.label { (words::group(group[0].group, visit.locale)) }
                        @for mark in group {
                            @let tone = Tone::of(mark.verdict);
                            span.square.(tone.class()) title={ (name(visit, mark)) ": " (outcome(visit, mark)) } {
                                (tone.icon())
                            }
                        }
                    }
                }
            }
            .lines { @for mark in marks { (line(visit, mark)) } }
        }
    }
}

fn name(visit: &Visit, Mark { group, number, .. }: &Mark) -> String {
    let group = words::group(*group, visit.locale);
    tr!(visit.locale, "{group} 테스트 {number}", "{group} test {number}")
}

fn outcome(visit: &Visit, mark: &Mark) -> String {
    let time = mark.time_ms.and_then(|time| Duration::try_from_secs_f64(time / 1e3).ok());
    let detail = match (time.map(figures::milliseconds), mark.memory_bytes) {
        // A query has no memory of its own.
        (Some(time), 0) => time,
        (Some(time), bytes) => format!("{time}, {}", figures::bytes(bytes)),
        (None, _) => words::verdict(mark.verdict, visit.locale).to_owned(),
    };
    let word = match mark.verdict {
        Verdict::Passed => visit.pick("통과", "Passed"),
        _ => visit.pick("실패", "Failed"),
    };
    format!("{word} ({detail})")
}
