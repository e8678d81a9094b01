//! What goes to standard error: errors, warnings, notes and progress.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstyle::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge_engine::Event;
use judge_report::Locale;
use judge_report::escape::{inert, inert_line};
use judge_report::{BAD, DOUBTFUL, HEADING, words};
use judge_run::Cancel;

use super::failure::Failure;

/// Without a terminal, a log gets this many lines of progress at most.
const LOG_LINES: usize = 20;

pub fn error(failure: &Failure, locale: Locale) {
    if let Failure::Said(message) = failure {
        error_text(&locale.say(message), locale);
    }
}

pub(super) fn error_text(text: &str, locale: Locale) {
    say(BAD.bold(), locale.pick("오류", "error"), text.trim_end());
}

pub fn warning(text: &str, locale: Locale) {
    say(DOUBTFUL.bold(), locale.pick("경고", "warning"), text);
}

pub fn note(text: &str, locale: Locale) {
    say(HEADING, locale.pick("참고", "note"), text);
}

/// Shows the events that are no part of a report.
pub fn on_event(event: &Event<'_>, locale: Locale) {
    match event {
        Event::Warned(cause) => warning(&words::warning(cause, locale), locale),
        Event::Generating if io::stderr().is_terminal() => {
            note(
                locale.pick(
                    "테스트 케이스를 만드는 중입니다 (처음 한 번만)",
                    "generating a case (first use only)",
                ),
                locale,
            );
        }
        _ => {}
    }
}

fn say(style: Style, label: &str, text: &str) {
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", inert(text));
}

/// From now on Ctrl-C only throws this switch, and a second one ends the judge. Where it is ignored, it stays so.
pub fn cancel_on_ctrl_c(cancel: &Cancel) {
    let switch = cancel.clone();
    let _ = ctrlc::try_set_handler(move || match switch.is_cancelled() {
        true => std::process::exit(super::Ending::Interrupted as i32),
        false => switch.cancel(),
    });
}

/// Hidden unless standard error is a terminal, and gone once it is dropped.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Counts one more file as done.
pub fn show_progress(bar: &ProgressBar, path: &Path) {
    let name = inert_line(&path.to_string_lossy());
    bar.inc(1);
    let (done, total) = (bar.position(), bar.length().unwrap_or(1));
    if !io::stderr().is_terminal() && done.is_multiple_of(total.div_ceil(LOG_LINES as u64)) {
        let _ = writeln!(io::stderr(), "[{done}/{total}] {name}");
    }
    bar.set_message(name);
}
