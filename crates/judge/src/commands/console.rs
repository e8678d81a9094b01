//! What goes to standard error: errors, warnings, notes and progress.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judging::Event;
use crate::locale::Locale;
use crate::report::{BAD, DOUBTFUL, HEADING};
use crate::text::inert;

pub fn error(error: &anyhow::Error) {
    say(BAD.bold(), "error", format!("{error:#}").trim_end());
}

/// Whether the reader of standard output has left, which needs no message.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn warning(text: &str, locale: Locale) {
    say(DOUBTFUL.bold(), locale.pick("경고", "warning"), text);
}

pub fn note(text: &str) {
    say(HEADING, "note", text);
}

/// Shows the events that are no part of a report.
pub fn on_event(event: &Event<'_>, locale: Locale) {
    match event {
        Event::Warned(cause) => warning(&cause.describe(locale), locale),
        Event::Generating if io::stderr().is_terminal() => {
            note(locale.pick(
                "테스트 케이스를 만드는 중입니다 (처음 한 번만)",
                "generating a case (first use only)",
            ));
        }
        _ => {}
    }
}

fn say(style: Style, label: &str, text: &str) {
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", inert(text));
}

/// Hidden unless standard error is a terminal, and gone once it is dropped.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
