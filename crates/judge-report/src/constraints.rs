//! A statement's list of constraints, worded from the bounds.

use judge_model::problem::{
    Bounds, End, Graph, GraphKind, Outline, Param, Permutation, Pool, Range, Signature,
};
use judge_model::value::{Type, Value};

use super::{Locale, tr};

/// A Markdown item for each parameter that has bounds, and under it one for each column.
pub fn lines(signature: &Signature, locale: Locale) -> Vec<String> {
    let words = Words { signature, locale };
    let item = |indent: &str, label: String, param: &Param| {
        let clauses = words.clauses(param.ty, &param.bounds);
        (!clauses.is_empty())
            .then(|| format!("{indent}- {label}: {}", clauses.join(locale.pick(", ", "; "))))
    };
    let mut lines = Vec::new();
    for param in &signature.params {
        lines.extend(item("", format!("`{}`", param.name), param));
        let columns = param.bounds.columns.iter();
        lines.extend(columns.filter_map(|column| item("  ", format!("`{}`", column.name), column)));
    }
    lines
}

struct Words<'a> {
    signature: &'a Signature,
    locale: Locale,
}

impl Words<'_> {
    fn clauses(&self, ty: Type, bounds: &Bounds) -> Vec<String> {
        let mut clauses = self.lengths(ty, bounds);
        clauses.extend(self.rows(bounds));
        clauses.extend(self.scalars(ty, bounds));
        clauses.extend(self.arrangement(ty, bounds));
        clauses
    }

    fn lengths(&self, ty: Type, bounds: &Bounds) -> Vec<String> {
        let length = |(level, range)| {
            let range = self.range(range)?;
            Some(match level {
                0 => tr!(self.locale, "길이는 {range}", "length {range}"),
                _ if level == ty.depth => {
                    tr!(self.locale, "각 문자열의 길이는 {range}", "each string's length {range}")
                }
                1 => tr!(self.locale, "각 행의 길이는 {range}", "each row's length {range}"),
                _ => {
                    tr!(self.locale, "가장 안쪽 배열의 길이는 {range}", "innermost length {range}")
                }
            })
        };
        bounds.lengths.iter().enumerate().filter_map(length).collect()
    }

    fn rows(&self, bounds: &Bounds) -> Vec<String> {
        let locale = self.locale;
        let outline = bounds.outline.map(|outline| match outline {
            Outline::Rectangular => tr!(locale, "모든 행의 길이가 같음", "all rows equally long"),
            Outline::Square => tr!(locale, "행과 열의 수가 같음", "as many columns as rows"),
        });
        let graph = bounds.graph.as_ref().map(|Graph { nodes, kind }| {
            let nodes = self.range(nodes).unwrap_or_default();
            let kind = match kind {
                GraphKind::Any => locale.pick("그래프", "a graph without loops or repeated edges"),
                GraphKind::Connected => {
                    locale.pick("연결 그래프", "a connected graph without loops or repeated edges")
                }
                GraphKind::Tree => locale.pick("트리", "a tree"),
            };
            tr!(
                locale,
                "정점 번호가 {nodes}인 {kind}의 간선(자기 자신을 잇거나 중복된 간선은 없음)",
                "the edges of {kind}, on the nodes {nodes}"
            )
        });
        let ends = ["u", "v"].into_iter().take(bounds.edge_cells());
        let cells: Vec<_> = ends.chain(bounds.columns.iter().map(|column| &*column.name)).collect();
        let cells = cells.join(", ");
        let columns = (!bounds.columns.is_empty())
            .then(|| tr!(locale, "각 행은 `[{cells}]`", "each row `[{cells}]`"));
        [outline, graph, columns].into_iter().flatten().collect()
    }

    fn scalars(&self, ty: Type, bounds: &Bounds) -> Vec<String> {
        let locale = self.locale;
        let each = if ty.depth > 0 { locale.pick("각 원소는 ", "each element ") } else { "" };
        let numbers = self.range(&bounds.numbers).map(|range| match bounds.permutation {
            Some(Permutation::OfRange) => {
                tr!(locale, "{range}의 수가 한 번씩 나옴", "each of {range} once")
            }
            _ => format!("{each}{range}"),
        });
        let pool = bounds.pool.as_ref().map(|pool| match pool {
            Pool::OneOf(values) => {
                let values = values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
                tr!(locale, "{each}{values} 중 하나", "{each}one of {values}")
            }
            Pool::DrawnFrom(other) => {
                let other = &self.signature.params[*other].name;
                tr!(locale, "{each}`{other}`에 있는 값", "{each}occurs in `{other}`")
            }
        });
        let alphabet = bounds.alphabet.as_deref().map(|letters| {
            let letters = alphabet(letters, locale);
            tr!(locale, "쓰이는 문자는 {letters}", "characters {letters}")
        });
        [numbers, pool, alphabet].into_iter().flatten().collect()
    }

    fn arrangement(&self, ty: Type, bounds: &Bounds) -> Vec<String> {
        let locale = self.locale;
        let distinct = bounds.is_distinct.then(|| match ty.depth {
            0 => tr!(locale, "같은 문자가 두 번 나오지 않음", "no character twice"),
            _ => tr!(locale, "원소는 모두 다름", "all different"),
        });
        let sorted = bounds.is_sorted.then(|| tr!(locale, "오름차순", "in ascending order"));
        let rearranged = bounds.permutation.and_then(|permutation| {
            let Permutation::Of(other) = permutation else { return None };
            let other = &self.signature.params[other].name;
            Some(tr!(locale, "`{other}`의 순서만 바꾼 것", "`{other}` in any order"))
        });
        [distinct, sorted, rearranged].into_iter().flatten().collect()
    }

    fn range(&self, Range { min, max }: &Range) -> Option<String> {
        Some(match (end(min, "max"), end(max, "min")) {
            (Some(min), Some(max)) if min == max => min,
            (Some(min), Some(max)) => tr!(self.locale, "{min} 이상 {max} 이하", "{min} to {max}"),
            (Some(min), None) => tr!(self.locale, "{min} 이상", "at least {min}"),
            (None, Some(max)) => tr!(self.locale, "{max} 이하", "at most {max}"),
            (None, None) => return None,
        })
    }
}

fn end(end: &End, tighter: &str) -> Option<String> {
    Some(match (&end.fixed, &end.link) {
        (Some(fixed), Some(link)) => format!("`{tighter}({fixed}, {link})`"),
        (None, Some(link)) => format!("`{link}`"),
        (Some(Value::Int(int)), None) => with_thousands(*int),
        (fixed, None) => fixed.as_ref()?.to_string(),
    })
}

fn with_thousands(int: i64) -> String {
    match (int / 1000, (int % 1000).abs()) {
        (0, _) => int.to_string(),
        (thousands, rest) => format!("{},{rest:03}", with_thousands(thousands)),
    }
}

/// Runs of neighbours are given by their ends, as in `a-z`.
fn alphabet(letters: &[char], locale: Locale) -> String {
    let follows = |a: &char, b: &char| {
        a.is_alphanumeric() && b.is_alphanumeric() && u32::from(*a) + 1 == u32::from(*b)
    };
    let run = |run: &[char]| match run {
        [first, _, _, .., last] => vec![format!("`{first}`{}`{last}`", locale.pick("~", "-"))],
        [' '] => vec![locale.pick("공백", "space").to_owned()],
        few => few.iter().map(|letter| format!("`{letter}`")).collect(),
    };
    letters.chunk_by(follows).flat_map(run).collect::<Vec<_>>().join(", ")
}
