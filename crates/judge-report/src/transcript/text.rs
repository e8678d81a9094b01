//! A stored transcript for a terminal. All that comes out is inert, whatever the database held.

use std::io::{self, Write};

use judge_history::Transcript;
use judge_history::transcript::{Exhibit, Shown};

use crate::escape::{inert, inert_line};
use crate::table::{Cell, Table};
use crate::{HEADING, Locale, ROW_MARK};

/// Why it failed, a paragraph at a time, each after a blank line.
pub fn write_text(out: &mut impl Write, transcript: &Transcript, locale: Locale) -> io::Result<()> {
    let mut paragraph = |heading: &str, body: &str| {
        writeln!(out, "\n{HEADING}{}{HEADING:#}\n{}", inert_line(heading), inert(body.trim_end()))
    };
    if let Some(refusal) = &transcript.refusal {
        let heading = crate::words::verdict(judge_model::Verdict::CompileError, locale);
        paragraph(heading, &locale.say(refusal))?;
    }
    if let Some(failure) = &transcript.failure {
        let heading = format!("{}: {}", locale.say(&failure.name), locale.say(&failure.outcome));
        paragraph(&heading, &rows(failure, locale))?;
    }
    transcript.findings.iter().try_for_each(|remark| {
        let body = match (&remark.exhibit, &remark.line) {
            (Some(exhibit), _) => rows(exhibit, locale),
            (_, Some((number, text))) => {
                format!("{}\n    {number} | {text}", locale.say(&remark.message))
            }
            _ => locale.say(&remark.message),
        };
        paragraph(&locale.say(&remark.heading), &body)
    })
}

fn rows(exhibit: &Exhibit, locale: Locale) -> String {
    let input = |(name, value): &(String, Shown)| match &**name {
        "" => row(locale.pick("입력값", "Input"), value),
        name => row(name, value),
    };
    let answers = [
        (locale.pick("기댓값", "Expected"), &exhibit.expected),
        (locale.pick("결괏값", "Actual"), &exhibit.actual),
    ];
    let answers =
        answers.into_iter().filter_map(|(label, value)| Some(row(label, value.as_ref()?)));
    let sentences = exhibit.difference.iter().chain(&exhibit.hints).map(|it| locale.say(it) + "\n");
    exhibit.inputs.iter().map(input).chain(answers).chain(sentences).collect()
}

fn row(label: &str, value: &Shown) -> String {
    let text = match value {
        Shown::Text(text) | Shown::Grid { text, .. } => text.clone(),
        Shown::Table { headings, sheet, .. } => {
            let mut table = Table::plain(headings);
            sheet.rows.iter().for_each(|row| table.push(row.iter().map(Cell::new)));
            table.to_string()
        }
    };
    match text.contains('\n') {
        true => text.lines().fold(format!("{label}{}\n", ROW_MARK.trim_end()), |all, line| {
            format!("{all}    {line}\n")
        }),
        false => format!("{label}{ROW_MARK}{text}\n"),
    }
}
