//! What a problem takes and gives, and its samples, for `judge show`. All of it is inert.

use judge_model::problem::{CaseData, Example, Problem, Query, Signature};
use judge_model::value::{Excerpt, Value};

use super::escape::{clip_lines, inert};
use super::table::{Cell, Table};
use super::{HEADING, Locale, rows, schema, tr};

const EXAMPLES_SHOWN: usize = 20;
const VALUE_LIMIT: usize = 200;
const LINES_SHOWN: usize = 40;

pub fn task(signature: &Signature, locale: Locale) -> String {
    if let Some(query) = &signature.query {
        return schema::text(query, locale);
    }
    let Some(stdin) = &signature.stdin else { return format!("solution{signature}") };
    let heading = locale.pick("입력 형식", "Input format");
    let outline = match inert(&stdin.outline(&signature.params)) {
        nothing if nothing.is_empty() => tr!(locale, "입력이 없습니다.\n", "There is no input.\n"),
        outline => outline,
    };
    format!("{HEADING}{heading}{HEADING:#}\n{outline}\n{}", output_rule(locale))
}

pub fn output_rule(locale: Locale) -> &'static str {
    locale.pick(
        "답은 표준 출력으로 출력합니다. 줄 끝과 출력 끝의 공백은 채점하지 않습니다.",
        "Print the answer. White space at the end of a line, or of the output, does not count.",
    )
}

/// The samples that a statement shows.
pub fn shown(problem: &Problem) -> impl Iterator<Item = &Example> {
    let samples = problem.samples().into_iter().take(EXAMPLES_SHOWN);
    samples.filter_map(|case| match &case.data {
        CaseData::Written(example) => Some(&**example),
        CaseData::Generated(_) => None,
    })
}

/// To show how an input is typed; `None` if all are long.
pub fn shortest_input(problem: &Problem) -> Option<String> {
    let spelled = problem.written().map(|example| match &problem.signature.stdin {
        Some(stdin) => stdin.shown(&example.input).to_string(),
        None => example.input.iter().map(Value::to_string).collect::<Vec<_>>().join(", "),
    });
    spelled.min_by_key(String::len).filter(|text| text.len() <= VALUE_LIMIT)
}

pub fn of(problem: &Problem, locale: Locale) -> String {
    let written = shown(problem);
    if let Some(query) = &problem.signature.query {
        return written
            .map(|example| tables(query, example, locale))
            .collect::<Vec<_>>()
            .join("\n");
    }
    let Some(stdin) = &problem.signature.stdin else { return table(&problem.signature, written) };
    let texts = |(number, Example { input, expected }): (usize, &Example)| {
        let output = if let Value::String(text) = &**expected { text } else { "" };
        block(&tr!(locale, "입력 #{number}", "Input #{number}"), &stdin.text(input))
            + &block(&tr!(locale, "출력 #{number}", "Output #{number}"), output)
    };
    (1..).zip(written).map(texts).collect()
}

fn table<'a>(signature: &Signature, examples: impl Iterator<Item = &'a Example>) -> String {
    let names = signature.params.iter().map(|param| param.name.as_str());
    let mut table = Table::new(&names.chain(["result"]).collect::<Vec<_>>());
    for Example { input, expected } in examples {
        let values = input.iter().chain([&**expected]);
        table.push(values.map(|value| Cell::new(value.preview(VALUE_LIMIT))));
    }
    table.to_string()
}

fn tables(query: &Query, Example { input, expected }: &Example, locale: Locale) -> String {
    let (label, expected) = (locale.pick("결과", "Result"), Excerpt::first_rows(expected));
    let result = rows::labelled(label, &query.columns, &expected, rows::MANY, locale);
    let table = |(table, rows)| rows::table(table, &Excerpt::first_rows(rows), rows::MANY, locale);
    query.tables.iter().zip(input).map(table).chain([result]).map(|text| text + "\n").collect()
}

fn block(label: &str, text: &str) -> String {
    let lines: String =
        clip_lines(text, LINES_SHOWN).iter().map(|it| format!("    {it}\n")).collect();
    if lines.is_empty() { lines } else { format!("{label}\n{lines}") }
}
