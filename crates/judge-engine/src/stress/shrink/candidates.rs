//! The edits that are worth trying on an input, the boldest first.

use std::collections::BTreeSet;
use std::ops::Range;

use judge_model::problem::{Bounds, Permutation, Signature};
use judge_model::value::Value;

use super::edit::Edit;

/// A sequence up to this long is cut at every offset; a longer one, in aligned pieces.
const SHORT: usize = 12;
/// An input of more elements than this is only cut, and at a few places for each size of piece.
const LARGE: usize = 500;
const PLACES_WHEN_LARGE: usize = 4;

pub fn edits_of(signature: &Signature, input: &[Value]) -> Vec<Edit> {
    let (mut edits, mut lengths) = (Vec::new(), BTreeSet::new());
    let is_large = input.iter().map(size).sum::<usize>() > LARGE;
    for (argument, value) in input.iter().enumerate() {
        let levels = std::iter::successors(value.as_list(), |list| list.first()?.as_list());
        for (level, list) in levels.enumerate() {
            lengths.insert(list.len());
            edits.extend(cuts(list.len()).map(|range| Edit::CutLevel { argument, level, range }));
        }
    }
    // Lists that must be as long as each other, or as a number says, are cut together.
    for &length in &lengths {
        edits.extend(cuts(length).map(|range| Edit::CutLinked { length, range }));
    }
    for (argument, (param, value)) in signature.params.iter().zip(input).enumerate() {
        edits.extend(label_cuts(argument, &param.bounds, input));
        if !is_large || param.ty.depth == 0 {
            let inner = Inner { bounds: &param.bounds, input, is_jagged: !value.is_rectangular() };
            inner.add_edits(value, vec![argument], &mut edits);
        }
    }
    if let [_, .., last] = input.iter().filter_map(Value::as_list).collect::<Vec<_>>()[..] {
        edits.extend(last.iter().take(LARGE).cloned().map(Edit::CutEqual));
    }
    edits
}

fn size(value: &Value) -> usize {
    value.as_list().map_or(1, |items| items.iter().map(size).sum())
}

/// The highest label first.
fn label_cuts(argument: usize, bounds: &Bounds, input: &[Value]) -> Vec<Edit> {
    let labels = match (&bounds.graph, bounds.permutation) {
        (Some(graph), _) => &graph.nodes,
        (_, Some(Permutation::OfRange)) => &bounds.numbers,
        _ => return Vec::new(),
    };
    let counter = labels.max.link.as_ref().filter(|link| link.length_level.is_none());
    let cut = |label| Edit::CutLabel { argument, label, counter: counter.map(|link| link.param) };
    labels.integers(input, 0..=0).rev().take(LARGE).map(cut).collect()
}

/// The largest pieces first.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let smaller = move |&size: &usize| {
        (size > 1).then(|| if length <= SHORT { size - 1 } else { size.div_ceil(2) })
    };
    std::iter::successors((length > 0).then_some(length), smaller).flat_map(move |size| {
        (0..=length - size)
            .step_by(if length <= SHORT { 1 } else { size })
            .take(if length > LARGE { PLACES_WHEN_LARGE } else { length })
            .map(move |start| start..start + size)
    })
}

/// The edits within one argument.
struct Inner<'a> {
    bounds: &'a Bounds,
    input: &'a [Value],
    is_jagged: bool,
}

impl Inner<'_> {
    fn add_edits(&self, value: &Value, path: Vec<usize>, edits: &mut Vec<Edit>) {
        if self.is_jagged || matches!(value, Value::String(_)) {
            let cut = |range| Edit::Cut { path: path.clone(), range };
            edits.extend(cuts(value.length().unwrap_or(0)).map(cut));
        }
        let column = path.get(2).and_then(|cell| cell.checked_sub(self.bounds.edge_cells()));
        let column = column.and_then(|column| self.bounds.columns.get(column));
        let ends = column.map_or(self.bounds, |column| &column.bounds).numbers.ends(self.input);
        let set = |value| Edit::Set { path: path.clone(), value };
        edits.extend(simpler(value, &ends).into_iter().map(set));
        for (index, item) in value.as_list().unwrap_or_default().iter().enumerate() {
            self.add_edits(item, [&path[..], &[index]].concat(), edits);
        }
    }
}

/// Scalars nearer to the simplest one that the bounds allow, the simplest first.
fn simpler(value: &Value, [min, max]: &[Option<Value>; 2]) -> Vec<Value> {
    let (min, max) = (min.as_ref(), max.as_ref());
    match *value {
        Value::Int(int) => {
            let goal = 0
                .max(min.and_then(Value::as_integer).unwrap_or(i64::MIN))
                .min(max.and_then(Value::as_integer).unwrap_or(i64::MAX));
            let steps = std::iter::successors(Some(i128::from(int) - i128::from(goal)), |step| {
                Some(step / 2)
            });
            steps
                .take_while(|step| *step != 0)
                .map(|step| Value::Int((i128::from(int) - step) as i64))
                .collect()
        }
        Value::Double(double) => {
            let goal = 0_f64
                .max(min.and_then(Value::as_double).unwrap_or(f64::MIN))
                .min(max.and_then(Value::as_double).unwrap_or(f64::MAX));
            let rounder =
                [goal, (double / 2.0).trunc(), double.trunc(), (double * 2.0).trunc() / 2.0];
            rounder
                .into_iter()
                .filter(|rounder| rounder.abs() < double.abs())
                .map(Value::Double)
                .collect()
        }
        Value::Bool(true) => vec![Value::Bool(false)],
        _ => Vec::new(),
    }
}
