//! The declared range of one argument.

use std::ops::RangeInclusive;

use crate::value::{Mismatch, Scalar, Type, Value};

#[derive(Clone, Debug, Default)]
pub struct Bounds {
    /// For every number in the argument; of the argument's own scalar type.
    pub min: Option<Value>,
    pub max: Option<Value>,
    /// Outermost first. A string is the innermost level, and a level may be left unbounded.
    pub lengths: Vec<RangeInclusive<usize>>,
    pub alphabet: Option<Vec<char>>,
}

impl Bounds {
    /// Sets either end of the range of numbers.
    pub fn set_range(
        &mut self,
        ty: Type,
        min: Option<Value>,
        max: Option<Value>,
    ) -> Result<(), String> {
        let admit = |end: Option<Value>| match end {
            Some(_) if !ty.scalar.is_number() => {
                Err(format!("`{ty}` holds no numbers to bound; bound its `len`"))
            }
            end => end
                .map(|end| Type::scalar(ty.scalar).admit(end).map_err(|wrong| wrong.cause))
                .transpose(),
        };
        (self.min, self.max) = (admit(min)?, admit(max)?);
        match (&self.min, &self.max) {
            (Some(min), Some(max)) if is_less(max, min) => {
                Err(format!("the range {min}..{max} is empty"))
            }
            _ => Ok(()),
        }
    }

    pub fn set_lengths(
        &mut self,
        ty: Type,
        lengths: Vec<RangeInclusive<usize>>,
    ) -> Result<(), String> {
        if lengths.len() > ty.levels() {
            return Err(format!(
                "`{ty}` has {} length(s) to bound, not {}",
                ty.levels(),
                lengths.len()
            ));
        }
        if let Some(empty) = lengths.iter().find(|range| range.is_empty()) {
            return Err(format!("the range {}..{} is empty", empty.start(), empty.end()));
        }
        self.lengths = lengths;
        Ok(())
    }

    pub fn set_alphabet(&mut self, ty: Type, alphabet: &str) -> Result<(), String> {
        if ty.scalar != Scalar::String || alphabet.is_empty() {
            return Err(
                "an alphabet is one or more characters, for a type that holds strings".to_owned()
            );
        }
        let mut seen = std::collections::HashSet::new();
        self.alphabet = Some(alphabet.chars().filter(|letter| seen.insert(*letter)).collect());
        Ok(())
    }

    pub fn check(&self, value: &Value) -> Result<(), Mismatch> {
        self.check_at(value, 0)
    }

    fn check_at(&self, value: &Value, level: usize) -> Result<(), Mismatch> {
        let refuse = |cause| Err(Mismatch { path: Vec::new(), cause });
        if let (Some(range), Some(length)) = (self.lengths.get(level), value.length())
            && !range.contains(&length)
        {
            return refuse(format!(
                "the length {length} is outside {}..{}",
                range.start(),
                range.end()
            ));
        }
        match (value, &self.min, &self.max) {
            (Value::List(items), ..) => items.iter().enumerate().try_for_each(|(index, item)| {
                self.check_at(item, level + 1).map_err(|mismatch| mismatch.under(index))
            }),
            (Value::String(string), ..) => {
                let is_foreign = |letter: &char| {
                    self.alphabet.as_ref().is_some_and(|known| !known.contains(letter))
                };
                string
                    .chars()
                    .find(is_foreign)
                    .map_or(Ok(()), |letter| refuse(format!("{letter:?} is not in the alphabet")))
            }
            (_, Some(min), _) if is_less(value, min) => {
                refuse(format!("{value} is below the minimum, {min}"))
            }
            (_, _, Some(max)) if is_less(max, value) => {
                refuse(format!("{value} is above the maximum, {max}"))
            }
            _ => Ok(()),
        }
    }
}

fn is_less(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => a < b,
        _ => a.as_double() < b.as_double(),
    }
}
