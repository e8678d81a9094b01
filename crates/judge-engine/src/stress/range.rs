//! `--range NAME=LO..HI`, and `NAME.len=LO..HI` for a length.

use std::str::FromStr;

use judge_model::Suggestion;
use judge_model::problem::{Range, RangeError, Signature};
use judge_model::value::{Value, literal};

use super::error::{RangeFault, StressError};

#[derive(Clone, Debug)]
pub struct RangeOption {
    target: String,
    ends: [Value; 2],
}

impl FromStr for RangeOption {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<RangeOption, Self::Err> {
        let parse = || {
            let (target, range) = text.split_once('=')?;
            let (low, high) = range.split_once("..=").or_else(|| range.split_once(".."))?;
            let number = |end| literal::parse(end).ok().filter(|end| end.as_double().is_some());
            Some(RangeOption {
                target: target.trim().to_owned(),
                ends: [number(low)?, number(high)?],
            })
        };
        parse().ok_or("write NAME=LO..HI, such as n=1..14 or arr.len=1..5")
    }
}

impl RangeOption {
    pub fn apply(&self, signature: &mut Signature) -> Result<(), StressError> {
        self.try_apply(signature)
            .map_err(|cause| StressError::Range { target: self.target.clone(), cause })
    }

    fn try_apply(&self, signature: &mut Signature) -> Result<(), RangeFault> {
        let name = self.target.trim_end_matches(".len");
        let unknown = RangeFault::NoSuchParam {
            name: name.to_owned(),
            signature: signature.to_string(),
            suggestion: Suggestion::among(name, signature.params.iter().map(|param| &*param.name)),
        };
        let param = signature.params.iter_mut().find(|param| param.name == name).ok_or(unknown)?;

        // What ties it to other arguments stays, so that inputs remain valid.
        let [low, high] = self.ends.clone();
        let with_ends = |mut range: Range| {
            (range.min.fixed, range.max.fixed) = (Some(low), Some(high));
            range
        };
        let (ty, bounds) = (param.ty, &mut param.bounds);
        let Some(level) = self.target[name.len()..].matches(".len").count().checked_sub(1) else {
            bounds.numbers = with_ends(bounds.numbers.clone()).of_numbers(ty)?;
            return Ok(());
        };
        if level >= ty.levels() {
            return Err(RangeError::TooManyLengths { ty, given: level + 1 }.into());
        } else if level == bounds.lengths.len() {
            bounds.lengths.push(Range::default());
        }
        let lengths = bounds.lengths.get_mut(level).ok_or(RangeFault::OuterLengthOpen)?;
        *lengths = with_ends(lengths.clone()).of_length()?;
        Ok(())
    }
}
