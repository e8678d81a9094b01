//! Draws the numbers, strings and booleans of one argument or column.

use std::ops::RangeInclusive;

use super::shape::Picker;
use super::{Drawer, Shape};
use crate::problem::Bounds;
use crate::value::{Scalar, Value};

const DEFAULT_ALPHABET: &[char] = &['a', 'b', 'c'];

pub(super) struct Scalars<'a> {
    drawer: &'a Drawer<'a>,
    picker: Picker<'a>,
    kind: Kind<'a>,
}

/// What a picked integer stands for.
enum Kind<'a> {
    Integer,
    Bool,
    /// A step on the way from the one end to the other.
    Double(RangeInclusive<f64>),
    Choice(Vec<&'a Value>),
    Letter {
        alphabet: &'a [char],
        lengths: RangeInclusive<usize>,
    },
}

const DOUBLE_STEPS: i64 = 1 << 20;

impl<'a> Scalars<'a> {
    /// `lengths` are a string's, and `room` is how many distinct values will be asked for.
    pub fn new(
        drawer: &'a Drawer<'a>,
        scalar: Scalar,
        bounds: &'a Bounds,
        lengths: RangeInclusive<usize>,
        room: usize,
    ) -> Scalars<'a> {
        let Drawer { rng, shape, size, input } = *drawer;
        let indices = |count: usize| 0..=count as i64 - 1;
        let (range, kind) = match (&bounds.pool, scalar) {
            (Some(pool), _) => {
                let choices = pool.values(input);
                (indices(choices.len()), Kind::Choice(choices))
            }
            (_, Scalar::Int | Scalar::Long) => {
                (bounds.numbers.within(scalar, input, 0..=size as i64), Kind::Integer)
            }
            (_, Scalar::Bool) => (0..=1, Kind::Bool),
            (_, Scalar::Double) => {
                let [min, max] = bounds.numbers.ends(input).map(|end| end?.as_double());
                let min = min.unwrap_or(max.unwrap_or(0.0).min(0.0));
                (0..=DOUBLE_STEPS, Kind::Double(min..=max.unwrap_or(min + size as f64)))
            }
            (_, Scalar::String) => {
                let alphabet = bounds.alphabet.as_deref().unwrap_or(DEFAULT_ALPHABET);
                (indices(alphabet.len()), Kind::Letter { alphabet, lengths })
            }
        };
        Scalars { drawer, picker: Picker::new(rng, shape, size, range, room), kind }
    }

    pub fn one(&self) -> Value {
        match &self.kind {
            Kind::Letter { alphabet, lengths } => {
                let letter = |_| alphabet[self.picker.one() as usize];
                Value::String((0..self.drawer.inner_length(lengths)).map(letter).collect())
            }
            _ => self.picked(self.picker.one()),
        }
    }

    /// Numbers, choices or single letters; fewer than `count` if there are no more.
    pub fn distinct(&self, count: usize) -> Vec<Value> {
        self.picker.distinct(count).into_iter().map(|picked| self.picked(picked)).collect()
    }

    pub fn is_spelt(&self) -> bool {
        matches!(self.kind, Kind::Letter { .. })
    }

    fn picked(&self, picked: i64) -> Value {
        match &self.kind {
            Kind::Integer => Value::Int(picked),
            Kind::Bool => Value::Bool(picked == 1),
            Kind::Double(range) => {
                let (min, max) = (*range.start(), range.end().max(*range.start()));
                let fraction = picked as f64 / DOUBLE_STEPS as f64;
                let size = self.drawer.size as i64;
                Value::Double(
                    match self.drawer.shape {
                        Shape::Small => {
                            0_f64.clamp(min, max) + self.drawer.rng.int(-size..=size) as f64 / 2.0
                        }
                        _ => min * (1.0 - fraction) + max * fraction,
                    }
                    .clamp(min, max),
                )
            }
            // With nothing to choose from, the check of the whole input refuses it.
            Kind::Choice(choices) => {
                choices.get(picked as usize).map_or(Value::Other(String::new()), |&one| one.clone())
            }
            Kind::Letter { alphabet, .. } => Value::String(alphabet[picked as usize].into()),
        }
    }
}
