//! A value as text, as a grid or as a table.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use judge_history::transcript::{Sheet, Shown};
use judge_report::tr;
use maud::{Markup, html};

use crate::visit::Visit;

/// A grid with more kinds of cell than this is not a map, and gets no shades.
const SHADES: usize = 6;

pub fn labelled(visit: &Visit, label: &str, value: &Shown) -> Markup {
    html! { figure.value { figcaption { (label) } (draw(visit, value)) } }
}

pub fn draw(visit: &Visit, value: &Shown) -> Markup {
    match value {
        Shown::Text(text) => html! { pre { "\n" (text) } },
        Shown::Grid { text, sheet } => grid(text, sheet),
        Shown::Table { headings, sheet, rows_in_all } => {
            let rest = match *rows_in_all {
                0 => Some(tr!(visit.locale, "행 없음", "No rows")),
                all if all > sheet.rows.len() => {
                    Some(tr!(visit.locale, "… 모두 {all}행", "… {all} rows in all"))
                }
                _ => None,
            };
            html! { (table(headings, sheet)) @if let Some(rest) = rest { p.aside { (rest) } } }
        }
    }
}

pub fn table(headings: &[impl AsRef<str>], sheet: &Sheet) -> Markup {
    html! {
        .scroll { table.data {
            thead { tr { @for heading in headings { th { (heading.as_ref()) } } } }
            tbody { (rows(sheet, |_| None)) }
        } }
    }
}

fn grid(text: &str, sheet: &Sheet) -> Markup {
    let cells = || sheet.rows.iter().flatten();
    let mut kinds = Vec::from_iter(cells().collect::<BTreeSet<_>>());
    // The commonest is the ground, and has no shade.
    kinds.sort_by_cached_key(|kind| Reverse(cells().filter(|cell| cell == kind).count()));
    let is_map = sheet.rows.len() > 1 && sheet.marked.is_empty() && kinds.len() <= SHADES;
    let shade = |cell: &str| kinds.iter().position(|kind| *kind == cell).filter(|_| is_map);
    html! { .scroll { table.grid title=(text) { tbody { (rows(sheet, shade)) } } } }
}

fn rows(sheet: &Sheet, shade: impl Fn(&str) -> Option<usize>) -> Markup {
    html! {
        @for (row, cells) in sheet.rows.iter().enumerate() {
            tr {
                @for (column, cell) in cells.iter().enumerate() {
                    @if sheet.marked.contains(&(row, column)) {
                        td.differs { mark { (cell) } }
                    } @else {
                        td data-shade=[shade(cell)] { (cell) }
                    }
                }
            }
        }
    }
}
