//! The kinds of input that bounds alone can give.

use std::ops::RangeInclusive;

use crate::random::{Rng, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Uniform,
    /// Near the simplest value that is allowed: within `size` of it.
    Small,
    /// Two or three neighbouring values, and so many ties.
    Few,
    /// Every order of magnitude is as likely.
    Spread,
    /// The least values, in the shortest rows and strings.
    Least,
    Most,
    /// Only the least and the most.
    Extremes,
    Ascending,
    Descending,
}

impl Shape {
    pub const NAMED: [(&str, Shape); 9] = [
        ("", Shape::Uniform),
        ("small", Shape::Small),
        ("few", Shape::Few),
        ("spread", Shape::Spread),
        ("least", Shape::Least),
        ("most", Shape::Most),
        ("extremes", Shape::Extremes),
        ("ascending", Shape::Ascending),
        ("descending", Shape::Descending),
    ];

    pub fn named(name: &str) -> Option<Shape> {
        Shape::NAMED.iter().find(|(known, _)| *known == name).map(|(_, shape)| *shape)
    }
}

/// Draws integers of one shape. Letters and choices are drawn by their index.
pub(super) struct Picker<'a> {
    rng: &'a Rng,
    shape: Shape,
    window: RangeInclusive<i64>,
}

impl<'a> Picker<'a> {
    /// Its window has `room` for that many distinct integers, if `range` does.
    pub fn new(
        rng: &'a Rng,
        shape: Shape,
        size: usize,
        range: RangeInclusive<i64>,
        room: usize,
    ) -> Picker<'a> {
        let (min, max) = (*range.start(), (*range.end()).max(*range.start()));
        let (middle, wanted) = match shape {
            Shape::Small => (0.clamp(min, max), size + 1 + if min < 0 { size } else { 0 }),
            Shape::Few => (rng.int(min..=max), rng.count(2..=3)),
            Shape::Least => (min, 1),
            Shape::Most => (max, 1),
            _ => return Picker { rng, shape, window: min..=max },
        };
        let span = width(&(min..=max)).min(wanted.max(room) as u128) as i64 - 1;
        let start = middle.saturating_sub(span / 2).clamp(min, max - span);
        Picker { rng, shape, window: start..=start + span }
    }

    pub fn one(&self) -> i64 {
        let (rng, min, max) = (self.rng, *self.window.start(), *self.window.end());
        match self.shape {
            Shape::Extremes => rng.pick(&[min, max]),
            Shape::Spread => {
                let simplest = 0.clamp(min, max);
                let bits = width(&self.window).ilog2().min(61);
                let reach = 1 << rng.int(0..=i64::from(bits) + 1);
                let low = simplest.saturating_sub(reach).max(min);
                rng.int(low..=simplest.saturating_add(reach).min(max))
            }
            _ => rng.int(min..=max),
        }
    }

    pub fn distinct(&self, count: usize) -> Vec<i64> {
        self.rng.distinct_ints(count, self.window.clone())
    }
}
