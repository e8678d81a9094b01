//! A problem as `judge show` tells it.

use judge_history::transcript::{Sheet, Shown};
use judge_model::problem::{Example, Problem, Query, Stdin};
use judge_model::value::Excerpt;
use judge_report::{constraints, examples, lesson, rows, schema, tr, transcript};
use maud::{Markup, html};

use super::{markdown, values};
use crate::visit::Visit;

pub fn draw(visit: &Visit, problem: &Problem, text: &str) -> Markup {
    let Problem { signature, .. } = problem;
    let constraints = constraints::lines(signature, visit.locale).join("\n");
    html! {
        (markdown::render(text))
        @if let Some(query) = &signature.query { (tables(visit, query)) }
        @if let Some(stdin) = &signature.stdin {
            h2 { (visit.pick("입력 형식", "Input format")) }
            @let outline = stdin.outline(&signature.params);
            @if !outline.is_empty() { pre { (outline) } }
            p { (examples::output_rule(visit.locale)) }
        }
        h2 { (visit.pick("제한 사항", "Constraints")) }
        (markdown::render(&constraints))
        p.aside { (lesson::limits(problem, visit.locale)) }
        h2 { (visit.pick("입출력 예", "Examples")) }
        @match (&signature.query, &signature.stdin) {
            (Some(query), _) => @for example in examples::shown(problem) { (of_query(visit, query, example)) },
            (_, Some(stdin)) => (of_program(visit, problem, stdin)),
            _ => (of_function(visit, problem)),
        }
    }
}

fn tables(visit: &Visit, query: &Query) -> Markup {
    html! {
        @for table in &query.tables {
            @let rows = schema::columns(table, query, visit.locale).map(Vec::from).collect();
            h2 { (table.name) " " span.aside { (visit.say(&table.about)) } }
            .wrapping { (values::table(&schema::headings(visit.locale), &Sheet { rows, ..Sheet::default() })) }
            @for rule in schema::rules(table, visit.locale) { p.aside { (rule) } }
        }
        p { (schema::result(query, visit.locale)) }
    }
}

fn of_function(visit: &Visit, problem: &Problem) -> Markup {
    html! {
        .scroll { table.data.examples {
            thead { tr { @for param in &problem.signature.params { th { (param.name) } } th { "result" } } }
            tbody {
                @for Example { input, expected } in examples::shown(problem) {
                    tr {
                        @for value in input {
                            @let shown = transcript::drawn(&Excerpt::bounded(value), problem);
                            td {
                                @if let Shown::Grid { text, .. } = &shown { pre { (text) } }
                                (values::draw(visit, &shown))
                            }
                        }
                        td { (values::draw(visit, &transcript::spelled(&Excerpt::bounded(expected)))) }
                    }
                }
            }
        } }
    }
}

fn of_program(visit: &Visit, problem: &Problem, stdin: &Stdin) -> Markup {
    let block = |label: String, text| values::labelled(visit, &label, &transcript::printed(&text));
    html! {
        @for (number, Example { input, expected }) in (1..).zip(examples::shown(problem)) {
            .values {
                (block(tr!(visit.locale, "입력 #{number}", "Input #{number}"), Excerpt::bounded(&stdin.shown(input))))
                (block(tr!(visit.locale, "출력 #{number}", "Output #{number}"), Excerpt::bounded(expected)))
            }
        }
    }
}

fn of_query(visit: &Visit, query: &Query, Example { input, expected }: &Example) -> Markup {
    let result = transcript::table(&query.columns, &Excerpt::first_rows(expected), |_, _| false);
    html! {
        @for (table, rows) in query.tables.iter().zip(input) {
            @let rows = rows::padded(table, &Excerpt::first_rows(rows));
            (values::labelled(visit, &table.name, &transcript::table(&table.headings(), &rows, |_, _| false)))
        }
        (values::labelled(visit, visit.pick("결과", "Result"), &result))
    }
}
