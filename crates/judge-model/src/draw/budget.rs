//! Keeps what is drawn within memory, whatever the bounds allow.

use crate::problem::{Bounds, Outline, Permutation, Range};
use crate::random::width;
use crate::value::Value;

/// Inner lengths are held down so that an argument has about this many scalars or letters at most.
pub(super) const USUAL_ELEMENTS: usize = 2_000_000;
/// Bounds that ask for more than this cannot be drawn from.
pub const MOST_ELEMENTS: usize = 10_000_000;

/// How many outermost elements fit.
pub(super) fn most_items(bounds: &Bounds, input: &[Value]) -> usize {
    let inner = bounds.lengths.iter().skip(1).map(|range| least(range, input));
    let cell = |bounds: &Bounds| bounds.lengths.first().map_or(1, |range| least(range, input));
    let row =
        bounds.columns.iter().map(|column| cell(&column.bounds)).fold(0, usize::saturating_add);
    let fitting = MOST_ELEMENTS / inner.fold(1, usize::saturating_mul).max(row);
    if bounds.outline == Some(Outline::Square) {
        fitting.min(MOST_ELEMENTS.isqrt())
    } else {
        fitting
    }
}

/// Whether the smallest value within `bounds` fits, given the other arguments.
pub fn fits(bounds: &Bounds, input: &[Value]) -> bool {
    let labels = match (&bounds.graph, bounds.permutation) {
        (Some(graph), _) => width(&graph.nodes.integers(input, 0..=0)),
        (_, Some(Permutation::OfRange)) => width(&bounds.numbers.integers(input, 0..=0)),
        _ => 0,
    };
    let items = bounds.lengths.first().map_or(1, |range| least(range, input));
    labels.max(items as u128) <= most_items(bounds, input) as u128
}

fn least(lengths: &Range, input: &[Value]) -> usize {
    (*lengths.lengths(input).start()).max(1)
}
