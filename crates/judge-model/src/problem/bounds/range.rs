//! A range whose ends may depend on another argument: `1` to `min(100, len(scores) - 1)`.

use std::fmt;
use std::ops::RangeInclusive;

use crate::value::{Mismatch, Scalar, Type, Value};
use crate::{Message, Worded, message};

/// Both ends are included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Range {
    pub min: End,
    pub max: End,
}

/// The tighter of its parts; open without any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct End {
    pub fixed: Option<Value>,
    pub link: Option<Link>,
}

/// Another argument, or one of its lengths, plus an offset.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub param: usize,
    pub name: String,
    /// 0 for `len(a)`, and 1 for `len(a[0])`.
    pub length_level: Option<usize>,
    pub offset: i64,
}

#[derive(Debug, PartialEq)]
pub enum RangeError {
    Empty(Value, Value),
    NoNumbers(Type),
    TooManyLengths { ty: Type, given: usize },
    NotALength,
    Mistyped(Mismatch),
}

impl Worded for RangeError {
    fn message(&self) -> Message {
        match self {
            RangeError::Empty(min, max) => message!(
                "{min}..{max} 범위가 비어 있습니다. 작은 쪽을 먼저 적으세요",
                "the range {min}..{max} is empty; put the lesser end first"
            ),
            RangeError::NoNumbers(ty) => message!(
                "`{ty}` 타입에는 숫자가 없어 범위를 정할 수 없습니다. `len`으로 길이를 정하세요",
                "`{ty}` holds no numbers to bound; bound its `len`"
            ),
            RangeError::TooManyLengths { ty, given } => message!(
                "`{ty}` 타입에서 정할 수 있는 길이는 {given}개가 아니라 {levels}개입니다",
                "`{ty}` has {levels} length(s) to bound, not {given}",
                levels = ty.levels()
            ),
            RangeError::NotALength => {
                message!("길이는 0 이상의 정수여야 합니다", "a length is a whole number, 0 or more")
            }
            RangeError::Mistyped(mismatch) => mismatch.message(),
        }
    }
}

impl Range {
    pub fn between(min: impl Into<Value>, max: impl Into<Value>) -> Range {
        Range { min: End::at(min.into()), max: End::at(max.into()) }
    }

    /// Checks it as the range of the numbers in a `ty`, and gives its ends that type's form.
    pub fn of_numbers(mut self, ty: Type) -> Result<Range, RangeError> {
        if !ty.scalar.is_number() {
            return Err(RangeError::NoNumbers(ty));
        }
        for end in [&mut self.min, &mut self.max] {
            end.fixed = end
                .fixed
                .take()
                .map(|end| Type::scalar(ty.scalar).admit(end))
                .transpose()
                .map_err(RangeError::Mistyped)?;
        }
        self.unless_empty()
    }

    /// Checks it as the range of a length.
    pub fn of_length(self) -> Result<Range, RangeError> {
        let is_length = |end: &Value| matches!(end, Value::Int(0..));
        match self.min.fixed.iter().chain(&self.max.fixed).all(is_length) {
            true => self.unless_empty(),
            false => Err(RangeError::NotALength),
        }
    }

    fn unless_empty(self) -> Result<Range, RangeError> {
        match (&self.min.fixed, &self.max.fixed) {
            (Some(min), Some(max)) if max.total_cmp(min).is_lt() => {
                Err(RangeError::Empty(min.clone(), max.clone()))
            }
            _ => Ok(self),
        }
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.min.link.iter().chain(&self.max.link)
    }

    /// Its ends, given the other arguments.
    pub fn ends(&self, input: &[Value]) -> [Option<Value>; 2] {
        let order = |a: &Value, b: &Value| a.total_cmp(b);
        [self.min.parts(input).max_by(order), self.max.parts(input).min_by(order)]
    }

    /// [`Range::ends`] as integers, with an open end taken from `otherwise`.
    pub fn integers(&self, input: &[Value], otherwise: RangeInclusive<i64>) -> RangeInclusive<i64> {
        let [min, max] = self.ends(input).map(|end| end?.as_integer());
        let start = min.unwrap_or((*otherwise.start()).min(max.unwrap_or(i64::MAX)));
        start..=max.unwrap_or((*otherwise.end()).max(start))
    }

    /// [`Range::integers`] that fit a `scalar`, which a link to a wider argument may not.
    pub fn within(
        &self,
        scalar: Scalar,
        input: &[Value],
        otherwise: RangeInclusive<i64>,
    ) -> RangeInclusive<i64> {
        let (min, max) = self.integers(input, otherwise).into_inner();
        let narrow = |end: i64| {
            if scalar == Scalar::Int { end.clamp(i32::MIN.into(), i32::MAX.into()) } else { end }
        };
        narrow(min)..=narrow(max)
    }

    /// [`Range::ends`] as lengths.
    pub fn lengths(&self, input: &[Value]) -> RangeInclusive<usize> {
        let (min, max) = self.integers(input, 0..=i64::MAX).into_inner();
        min.max(0) as usize..=max.max(0) as usize
    }
}

impl End {
    pub fn at(value: Value) -> End {
        End { fixed: Some(value), link: None }
    }

    pub fn is_open(&self) -> bool {
        self.fixed.is_none() && self.link.is_none()
    }

    fn parts(&self, input: &[Value]) -> impl Iterator<Item = Value> {
        self.fixed.clone().into_iter().chain(self.link.as_ref().and_then(|link| link.value(input)))
    }
}

impl Link {
    /// `None` for the first row of a list that has none.
    fn value(&self, input: &[Value]) -> Option<Value> {
        let argument = input.get(self.param)?;
        let measure = match self.length_level {
            Some(level) => argument.at(&vec![0; level])?.length()? as i64,
            None => argument.as_integer()?,
        };
        Some(Value::Int(measure.saturating_add(self.offset)))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length_level {
            Some(level) => write!(f, "len({}{})", self.name, "[0]".repeat(level))?,
            None => f.write_str(&self.name)?,
        }
        match self.offset {
            0 => Ok(()),
            1.. => write!(f, " + {}", self.offset),
            _ => write!(f, " - {}", self.offset.unsigned_abs()),
        }
    }
}
