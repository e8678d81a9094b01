//! Holds an argument to its bounds.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{Bounds, Graph, GraphKind, Outline, Permutation};
use crate::random::width;
use crate::value::{Cause, Mismatch, Value};

type Checked = Result<(), Mismatch>;

impl Bounds {
    /// `value` is of the parameter's type, and `input` holds every argument.
    pub fn check(&self, value: &Value, input: &[Value]) -> Checked {
        Resolved::of(self, input).check(value, 0)?;
        let letters;
        let items = match value {
            Value::List(items) => items,
            Value::String(string) if self.is_distinct || self.is_sorted => {
                letters = string.chars().map(|letter| Value::String(letter.into())).collect();
                &letters
            }
            _ => return Ok(()),
        };
        self.check_order(items, input)?;
        self.outline.map_or(Ok(()), |outline| check_outline(outline, items))?;
        self.check_columns(items, input)?;
        self.graph.as_ref().map_or(Ok(()), |graph| check_graph(graph, items, input))
    }

    fn check_order(&self, items: &[Value], input: &[Value]) -> Checked {
        let descent = || items.windows(2).position(|pair| pair[0].total_cmp(&pair[1]).is_gt());
        if let Some(index) = self.is_sorted.then(descent).flatten() {
            return Err(Mismatch::from(Cause::Unsorted).under(index + 1));
        }
        if (self.is_distinct || self.permutation == Some(Permutation::OfRange))
            && let Some(pair) = sorted(items).windows(2).find(|pair| pair[0] == pair[1])
        {
            return Err(Cause::Repeated(pair[0].preview(40)).into());
        }
        let is_permutation = match self.permutation {
            None => true,
            Some(Permutation::OfRange) => {
                width(&self.numbers.integers(input, 0..=0)) == items.len() as u128
            }
            Some(Permutation::Of(other)) => {
                input[other].as_list().map(sorted) == Some(sorted(items))
            }
        };
        if is_permutation { Ok(()) } else { Err(Cause::NoPermutation.into()) }
    }

    fn check_columns(&self, rows: &[Value], input: &[Value]) -> Checked {
        let (first, count) = (self.edge_cells(), self.edge_cells() + self.columns.len());
        let columns: Vec<_> =
            self.columns.iter().map(|column| Resolved::of(&column.bounds, input)).collect();
        let check_row = |row: &Value| match row.as_list().unwrap_or_default() {
            cells if cells.len() == count => {
                (first..).zip(&columns).try_for_each(|(at, column)| {
                    column.check(&cells[at], 0).map_err(|mismatch| mismatch.under(at))
                })
            }
            cells => Err(Cause::Length { length: cells.len(), allowed: count..=count }.into()),
        };
        if count == 0 { Ok(()) } else { check_each(rows, check_row) }
    }
}

/// The bounds of single values, with what other arguments say of them looked up once.
struct Resolved<'a> {
    ends: [Option<Value>; 2],
    lengths: Vec<RangeInclusive<usize>>,
    alphabet: Option<&'a [char]>,
    pool: Option<Vec<&'a Value>>,
}

impl<'a> Resolved<'a> {
    fn of(bounds: &'a Bounds, input: &'a [Value]) -> Resolved<'a> {
        Resolved {
            ends: bounds.numbers.ends(input),
            lengths: bounds.lengths.iter().map(|range| range.lengths(input)).collect(),
            alphabet: bounds.alphabet.as_deref(),
            pool: bounds.pool.as_ref().map(|pool| pool.values(input)),
        }
    }

    fn check(&self, value: &Value, level: usize) -> Checked {
        if let Some(allowed) = self.lengths.get(level)
            && let Some(length) = value.length().filter(|length| !allowed.contains(length))
        {
            return Err(Cause::Length { length, allowed: allowed.clone() }.into());
        }
        let is_outside =
            |pool: &Vec<&Value>| pool.binary_search_by(|each| each.total_cmp(value)).is_err();
        let cause = match (value, &self.ends) {
            (Value::List(items), _) => {
                return check_each(items, |item| self.check(item, level + 1));
            }
            _ if self.pool.as_ref().is_some_and(is_outside) => Cause::NotInPool(value.preview(40)),
            (Value::String(string), _) => {
                let is_foreign =
                    |letter: &char| self.alphabet.is_some_and(|all| !all.contains(letter));
                let Some(letter) = string.chars().find(is_foreign) else { return Ok(()) };
                Cause::ForeignLetter(letter)
            }
            (_, [Some(min), _]) if value.total_cmp(min).is_lt() => {
                Cause::BelowMinimum { value: value.clone(), min: min.clone() }
            }
            (_, [_, Some(max)]) if value.total_cmp(max).is_gt() => {
                Cause::AboveMaximum { value: value.clone(), max: max.clone() }
            }
            _ => return Ok(()),
        };
        Err(cause.into())
    }
}

fn check_each(items: &[Value], mut check: impl FnMut(&Value) -> Checked) -> Checked {
    (0..).zip(items).try_for_each(|(index, item)| check(item).map_err(|wrong| wrong.under(index)))
}

fn sorted(items: &[Value]) -> Vec<&Value> {
    let mut sorted: Vec<_> = items.iter().collect();
    sorted.sort_unstable_by(|a, b| a.total_cmp(b));
    sorted
}

fn check_outline(outline: Outline, rows: &[Value]) -> Checked {
    let width = match outline {
        Outline::Rectangular => rows.first().and_then(Value::length).unwrap_or(0),
        Outline::Square => rows.len(),
    };
    check_each(rows, |row| match row.length().filter(|length| *length != width) {
        Some(length) => Err(Cause::Length { length, allowed: width..=width }.into()),
        None => Ok(()),
    })
}

fn check_graph(graph: &Graph, edges: &[Value], input: &[Value]) -> Checked {
    let nodes = graph.nodes.integers(input, 0..=0);
    let (mut joined, mut leaders, mut parts) = (HashSet::new(), HashMap::new(), width(&nodes));
    check_each(edges, |edge| {
        let end = |at| edge.at(&[at])?.as_integer().filter(|node| nodes.contains(node));
        let (a, b) = end(0).zip(end(1)).ok_or(Cause::NoSuchNode(nodes.clone()))?;
        if a == b || !joined.insert((a.min(b), a.max(b))) {
            return Err(Cause::NeedlessEdge.into());
        }
        let [a, b] = [a, b].map(|node| leader(&mut leaders, node));
        if a != b {
            leaders.insert(a, b);
            parts -= 1;
        } else if graph.kind == GraphKind::Tree {
            return Err(Cause::Cycle.into());
        }
        Ok(())
    })?;
    if graph.kind == GraphKind::Any || parts <= 1 {
        Ok(())
    } else {
        Err(Cause::Disconnected.into())
    }
}

/// Union-find, which halves the path as it goes.
fn leader(leaders: &mut HashMap<i64, i64>, mut node: i64) -> i64 {
    while let Some(&above) = leaders.get(&node) {
        let higher = leaders.get(&above).copied().unwrap_or(above);
        leaders.insert(node, higher);
        node = higher;
    }
    node
}
