//! The line above a run's results.

use judge_model::Verdict;
use judge_report::words;
use maud::{Markup, html};

use super::Tone;
use crate::visit::Visit;

pub fn busy(text: &str) -> Markup {
    html! { span.busy { (text) } }
}

pub fn progress(visit: &Visit, ended: usize, total: usize) -> Markup {
    busy(&format!("{} {ended} / {total}", visit.pick("채점 중", "Judging")))
}

pub fn ended(tone: Tone, text: &str) -> Markup {
    html! { span.verdict.(tone.class()) { (tone.icon()) (text) } }
}

pub fn verdict(visit: &Visit, verdict: Verdict, score: Option<f64>) -> Markup {
    html! {
        (ended(Tone::of(verdict), words::verdict(verdict, visit.locale)))
        @if let Some(score) = score {
            span.score { b { (format!("{score:.1}")) } " / 100.0" }
        }
    }
}
