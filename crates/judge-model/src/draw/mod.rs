//! The generator that follows from a signature's bounds.
//!
//! `size` is the length of the first list or string, or the value of a number that counts one. No
//! other length is greater, unless its bounds ask for that. Arrays are always rectangular.

mod budget;
mod scalars;
mod shape;
mod tables;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub use budget::{MOST_ELEMENTS, fits};
pub use shape::Shape;
pub(crate) use tables::tables;

use crate::problem::{Bounds, Graph, GraphKind, Outline, Param, Permutation, Range, Signature};
use crate::random::{Rng, width};
use crate::value::{Scalar, Value};
use budget::USUAL_ELEMENTS;
use scalars::Scalars;

/// `None` if it would not fit in memory. It may break a bound where the arguments drawn first leave
/// no room, so the caller checks it.
pub fn input(signature: &Signature, rng: &Rng, size: usize, shape: Shape) -> Option<Vec<Value>> {
    if let Some(query) = &signature.query {
        return Some(tables(query, rng, size, shape == Shape::Few));
    }
    let mut input = vec![Value::Other(String::new()); signature.params.len()];
    let mut has_sized = false;
    for index in signature.order().unwrap_or_default() {
        let param = &signature.params[index];
        if !fits(&param.bounds, &input) {
            return None;
        }
        let is_sizable = param.ty.levels() > 0 || signature.is_count(index);
        let is_first = is_sizable && !has_sized;
        has_sized |= is_sizable;
        let drawer = Drawer { rng, shape, size, input: &input };
        input[index] = match (param.ty.levels(), is_sizable) {
            (0, true) if param.bounds.pool.is_none() => drawer.count(&param.bounds, is_first),
            _ => drawer.argument(param, is_first),
        };
    }
    Some(input)
}

#[derive(Clone, Copy)]
struct Drawer<'a> {
    rng: &'a Rng,
    shape: Shape,
    size: usize,
    /// The arguments so far.
    input: &'a [Value],
}

impl Drawer<'_> {
    fn count(&self, bounds: &Bounds, is_first: bool) -> Value {
        Value::Int(self.outer_length(&bounds.numbers.lengths(self.input), is_first) as i64)
    }

    fn argument(&self, Param { ty, bounds, .. }: &Param, is_first: bool) -> Value {
        let mut items = match (bounds.permutation, &bounds.graph) {
            (Some(Permutation::Of(other)), _) => {
                self.rng.shuffled(self.input[other].as_list().unwrap_or_default().to_vec())
            }
            (Some(Permutation::OfRange), _) => {
                let numbers = bounds.numbers.integers(self.input, 0..=0);
                self.rng.shuffled(numbers.map(Value::Int))
            }
            (_, Some(graph)) => self.edges(graph, bounds),
            _ if ty.levels() == 0 || ty.depth == 0 && bounds.pool.is_some() => {
                return Scalars::new(self, ty.scalar, bounds, 0..=0, 1).one();
            }
            _ => {
                let length = self.outer_length(&self.lengths(bounds, 0), is_first);
                self.items(
                    ty.scalar,
                    ty.depth,
                    bounds,
                    length.min(budget::most_items(bounds, self.input)),
                )
            }
        };
        match self.shape {
            _ if bounds.is_sorted => items.sort_by(Value::total_cmp),
            Shape::Ascending => items.sort_by(Value::total_cmp),
            Shape::Descending => items.sort_by(|a, b| b.total_cmp(a)),
            _ => {}
        }
        match ty.depth {
            0 => Value::String(items.iter().filter_map(Value::as_str).collect()),
            _ => Value::List(items),
        }
    }

    /// The outermost elements; for a string, its letters.
    fn items(&self, scalar: Scalar, depth: usize, bounds: &Bounds, length: usize) -> Vec<Value> {
        let (mut inner, mut room) = (Vec::new(), USUAL_ELEMENTS / length.max(1));
        for level in 1..=depth {
            let allowed = held_to(room, self.lengths(bounds, level));
            inner.push(match bounds.outline.filter(|_| level == 1) {
                Some(Outline::Square) => exactly(length),
                None if level == depth => allowed,
                _ => exactly(self.inner_length(&allowed)),
            });
            room /= inner[level - 1].start().max(&1);
        }
        let letters = inner.pop().unwrap_or(1..=1);
        let rows: Vec<usize> = inner.iter().map(|exact| *exact.start()).collect();

        let wanted = if bounds.is_distinct && rows.is_empty() { length } else { 1 };
        let scalars = Scalars::new(self, scalar, bounds, letters.clone(), wanted);
        if !bounds.is_distinct {
            let item = self.item_maker(scalar, bounds, &rows, letters);
            (0..length).map(|_| item()).collect()
        } else if rows.is_empty() && (depth == 0 || !scalars.is_spelt()) {
            scalars.distinct(length)
        } else {
            // Once this shape's values repeat, any values will do.
            let roomy = Drawer { shape: Shape::Uniform, size: self.size.max(length), ..*self };
            let [first, later] = [self, &roomy]
                .map(|drawer| drawer.item_maker(scalar, bounds, &rows, letters.clone()));
            let tries = (0..20 * length + 100)
                .map(|tried| if tried < 2 * length { first() } else { later() });
            let mut taken = HashSet::new();
            tries.filter(|item| taken.insert(item.to_string())).take(length).collect()
        }
    }

    /// Makes outermost elements: rows of columns, or scalars inside arrays of these lengths.
    fn item_maker<'s>(
        &'s self,
        scalar: Scalar,
        bounds: &'s Bounds,
        rows: &'s [usize],
        letters: RangeInclusive<usize>,
    ) -> impl Fn() -> Value + 's {
        let (columns, scalars) =
            (self.columns(bounds, &letters), Scalars::new(self, scalar, bounds, letters, 1));
        move || match columns.is_empty() {
            true => nested(rows, &scalars),
            false => Value::List(columns.iter().map(Scalars::one).collect()),
        }
    }

    /// A column with no bounds of its own has the argument's, whose strings have these `letters`.
    fn columns<'s>(
        &'s self,
        outer: &'s Bounds,
        letters: &RangeInclusive<usize>,
    ) -> Vec<Scalars<'s>> {
        let scalars = |Param { ty, bounds, .. }: &'s Param| {
            let lengths = match bounds.lengths.is_empty() {
                true => letters.clone(),
                false => held_to(*letters.end(), self.lengths(bounds, 0)),
            };
            let has_own = bounds.numbers != Range::default()
                || bounds.alphabet.is_some()
                || bounds.pool.is_some();
            Scalars::new(self, ty.scalar, if has_own { bounds } else { outer }, lengths, 1)
        };
        outer.columns.iter().map(scalars).collect()
    }

    fn edges(&self, graph: &Graph, bounds: &Bounds) -> Vec<Value> {
        let labels = graph.nodes.integers(self.input, 0..=0);
        let nodes = width(&labels) as usize;
        let reach = match self.shape {
            Shape::Least => 1,
            Shape::Few | Shape::Small => 3,
            _ => nodes,
        };
        let tree =
            if graph.kind == GraphKind::Any { Vec::new() } else { self.rng.tree(nodes, reach) };
        let allowed = self.lengths(bounds, 0);
        let count = match (graph.kind, self.shape) {
            (GraphKind::Tree, _) | (_, Shape::Least) => 0,
            (_, Shape::Most) => USUAL_ELEMENTS / 10,
            _ => self.rng.count(nodes / 2..=2 * nodes),
        };
        let edges = self.rng.graph(nodes, tree, count.clamp(*allowed.start(), *allowed.end()));
        let columns = self.columns(bounds, &(0..=0));
        let row = |edge: [usize; 2]| {
            let ends = edge.map(|node| Value::Int(labels.start() + node as i64));
            Value::List(ends.into_iter().chain(columns.iter().map(Scalars::one)).collect())
        };
        edges.into_iter().map(row).collect()
    }

    /// Never empty, so that it can clamp.
    fn lengths(&self, bounds: &Bounds, level: usize) -> RangeInclusive<usize> {
        let open = Range::between(1, i64::MAX);
        let (least, most) =
            bounds.lengths.get(level).unwrap_or(&open).lengths(self.input).into_inner();
        least..=most.max(least)
    }

    fn outer_length(&self, allowed: &RangeInclusive<usize>, is_first: bool) -> usize {
        // No size is 0, so the smallest one stands for that too.
        let may_be_empty = self.size == 1 && *allowed.start() == 0;
        if is_first && !may_be_empty { self.longest(allowed) } else { self.inner_length(allowed) }
    }

    fn inner_length(&self, allowed: &RangeInclusive<usize>) -> usize {
        let (least, most) = (*allowed.start(), self.longest(allowed));
        match self.shape {
            Shape::Least => least,
            Shape::Most => most,
            Shape::Extremes => self.rng.pick(&[least, most]),
            _ => self.rng.count(least..=most),
        }
    }

    fn longest(&self, allowed: &RangeInclusive<usize>) -> usize {
        self.size.min(*allowed.end()).max(*allowed.start())
    }
}

/// No longer than `most`, as far as it allows.
fn held_to(most: usize, allowed: RangeInclusive<usize>) -> RangeInclusive<usize> {
    *allowed.start()..=most.clamp(*allowed.start(), *allowed.end())
}

fn exactly(length: usize) -> RangeInclusive<usize> {
    length..=length
}

fn nested(lengths: &[usize], scalars: &Scalars<'_>) -> Value {
    match lengths {
        [] => scalars.one(),
        [length, inner @ ..] => Value::List((0..*length).map(|_| nested(inner, scalars)).collect()),
    }
}
