//! The parts that pages are made of. `maud` escapes every text that is spliced in.

pub mod boards;
pub mod changes;
mod exhibit;
pub mod markdown;
pub mod marks;
pub mod own_cases;
mod plot;
pub mod results;
pub mod statement;
pub mod status;
pub mod submissions;
pub mod values;

use judge_history::Tally;
use judge_model::Verdict;
use judge_report::topics;
use maud::{Markup, html};

use crate::visit::Visit;

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Doubtful,
}

impl Tone {
    pub fn of(verdict: Verdict) -> Tone {
        if verdict == Verdict::Passed { Tone::Good } else { Tone::Bad }
    }

    pub fn class(self) -> &'static str {
        match self {
            Tone::Plain => "plain",
            Tone::Good => "good",
            Tone::Bad => "bad",
            Tone::Doubtful => "doubtful",
        }
    }

    /// So that colour is never the only sign.
    pub fn icon(self) -> Markup {
        icon(match self {
            Tone::Plain => "M4.5 8h7",
            Tone::Good => "m3.5 8.5 3 3 6-7",
            Tone::Bad => "m4.5 4.5 7 7m0-7-7 7",
            Tone::Doubtful => "M8 3.5v5.5m0 3.2v.1",
        })
    }
}

/// A stroke on a square of 16.
pub fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
}

/// Text in which `code` is set as code.
pub fn prose(text: &str) -> Markup {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    html! {
        @for (index, part) in text.split(|letter| is_paired && letter == '`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

pub fn notice(tone: Tone, text: &str) -> Markup {
    html! { p.notice.(tone.class()) { (prose(text.trim_end())) } }
}

pub fn level(level: u8) -> Markup {
    html! { span.level.{ "level-" (level) } { "Lv. " (level) } }
}

/// Each leads to the problems that have it.
pub fn topic_links(visit: &Visit, all: &[&'static str]) -> Markup {
    html! {
        @for topic in all {
            a.tag href=(visit.url("/", &[("topic", topic)])) tabindex="-1" {
                (topics::name(topic, visit.locale))
            }
        }
    }
}

pub fn solved_bar(Tally { solved, total, .. }: Tally, label: &str) -> Markup {
    html! {
        progress value=(solved) max=(total) aria-label=(label) {}
        span.count { b { (solved) } " / " (total) }
    }
}

/// In place of a list that has nothing yet.
pub fn empty(heading: &str, advice: &str) -> Markup {
    html! { .empty { strong { (heading) } p { (prose(advice)) } } }
}

/// A script makes it an editor that cannot be typed in.
pub fn code(language: &str, text: &str, label: &str) -> Markup {
    // A parser drops the first line break in a text area.
    html! { .code { textarea readonly wrap="off" data-language=(language) aria-label=(label) { "\n" (text) } } }
}
