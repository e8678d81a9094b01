//! What values an argument may take, stated once. Checking, drawing, shrinking and the statement's
//! list of constraints all read it.

mod check;
mod range;

pub use range::{End, Link, Range, RangeError};

use super::Param;
use crate::value::Value;

/// Other parameters are named by their index.
#[derive(Clone, Debug, Default)]
pub struct Bounds {
    /// For every number in the argument.
    pub numbers: Range,
    /// Outermost first. A string is the innermost level, and inner levels may be left out.
    pub lengths: Vec<Range>,
    pub alphabet: Option<Vec<char>>,
    /// Where every scalar comes from.
    pub pool: Option<Pool>,
    /// Of the outermost elements, or of a string's characters.
    pub is_distinct: bool,
    /// Likewise; ascending.
    pub is_sorted: bool,
    pub permutation: Option<Permutation>,
    pub outline: Option<Outline>,
    /// The cells of each row, after the two ends if the rows are edges.
    pub columns: Vec<Param>,
    pub graph: Option<Graph>,
}

#[derive(Clone, Debug)]
pub enum Pool {
    OneOf(Vec<Value>),
    DrawnFrom(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permutation {
    /// Each number from the minimum to the maximum, once.
    OfRange,
    Of(usize),
}

/// Of rows, which may be strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Rectangular,
    Square,
}

/// Each row starts with the two ends of an edge: never one node, nor two that are already joined.
#[derive(Clone, Debug)]
pub struct Graph {
    /// From the first node's number to the last's.
    pub nodes: Range,
    pub kind: GraphKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphKind {
    Any,
    Connected,
    Tree,
}

impl Bounds {
    /// The parameters that must be known before this one can be drawn.
    pub fn needs(&self) -> Vec<usize> {
        let links = self.sizes().chain([&self.numbers]).flat_map(Range::links);
        let mut needs: Vec<usize> = links.map(|link| link.param).collect();
        if let Some(Pool::DrawnFrom(other)) = self.pool {
            needs.push(other);
        }
        if let Some(Permutation::Of(other)) = self.permutation {
            needs.push(other);
        }
        needs.extend(self.columns.iter().flat_map(|column| column.bounds.needs()));
        needs
    }

    /// The links that alone decide how large the argument is.
    pub fn sizing_links(&self) -> impl Iterator<Item = &Link> {
        let ends = self.sizes().flat_map(|range| [&range.min, &range.max]);
        ends.filter(|end| end.fixed.is_none()).flat_map(|end| &end.link)
    }

    /// The ranges of its lengths, and of the nodes or ranks that it holds.
    pub fn sizes(&self) -> impl Iterator<Item = &Range> {
        let counted = (self.permutation == Some(Permutation::OfRange)).then_some(&self.numbers);
        let nodes = self.graph.as_ref().map(|graph| &graph.nodes);
        self.lengths.iter().chain(counted).chain(nodes)
    }

    /// Whether its scalars are decided by something else than `numbers`, `lengths` and `alphabet`.
    pub fn is_structured(&self) -> bool {
        self.pool.is_some()
            || self.permutation.is_some()
            || self.graph.is_some()
            || !self.columns.is_empty()
    }

    /// Whether they give a row's length a range, and do not ask that all rows be alike.
    pub fn lets_rows_differ(&self) -> bool {
        let is_range = |row: &Range| row.min != row.max;
        self.outline.is_none() && self.lengths.get(1).is_some_and(is_range)
    }

    /// How many cells come before the `columns`.
    pub fn edge_cells(&self) -> usize {
        if self.graph.is_some() { 2 } else { 0 }
    }
}

impl Pool {
    /// Sorted, and each once.
    pub fn values<'a>(&'a self, input: &'a [Value]) -> Vec<&'a Value> {
        let mut values = Vec::new();
        match self {
            Pool::OneOf(given) => values.extend(given),
            Pool::DrawnFrom(other) => input[*other].for_each_scalar(&mut |each| values.push(each)),
        }
        values.sort_by(|a, b| a.total_cmp(b));
        values.dedup();
        values
    }
}
