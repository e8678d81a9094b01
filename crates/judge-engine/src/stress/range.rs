//! `--range NAME=LO..HI`, and `NAME.len=LO..HI` for a length.

use std::str::FromStr;

use judge_model::Suggestion;
use judge_model::problem::Signature;
use judge_model::value::{Value, literal};

use super::error::{RangeError, StressError};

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

    fn try_apply(&self, signature: &mut Signature) -> Result<(), RangeError> {
        let name = self.target.trim_end_matches(".len");
        let unknown = RangeError::NoSuchParam {
            name: name.to_owned(),
            signature: signature.to_string(),
            suggestion: Suggestion::among(name, signature.params.iter().map(|param| &*param.name)),
        };
        let param = signature.params.iter_mut().find(|param| param.name == name).ok_or(unknown)?;

        let [low, high] = self.ends.clone();
        let Some(level) = self.target[name.len()..].matches(".len").count().checked_sub(1) else {
            return param
                .bounds
                .set_range(param.ty, Some(low), Some(high))
                .map_err(RangeError::Bounds);
        };
        let length = |end: Value| {
            end.as_integer().and_then(|end| usize::try_from(end).ok()).ok_or(RangeError::NotALength)
        };
        let mut lengths = param.bounds.lengths.clone();
        if level > lengths.len() {
            return Err(RangeError::OuterLengthOpen);
        }
        lengths.splice(level..(level + 1).min(lengths.len()), [length(low)?..=length(high)?]);
        param.bounds.set_lengths(param.ty, lengths).map_err(RangeError::Bounds)
    }
}
