//! `--range NAME=LO..HI`, and `NAME.len=LO..HI` for a length.

use std::str::FromStr;

use judge_model::problem::{Range, RangeError, Signature};
use judge_model::value::{Value, literal};
use judge_model::{Message, Worded, message};

use super::error::StressError;

#[derive(Clone, Debug)]
pub struct RangeOption {
    target: String,
    ends: [Value; 2],
}

impl FromStr for RangeOption {
    type Err = Message;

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
        parse().ok_or_else(|| {
            message!(
                "n=1..14나 arr.len=1..5처럼 이름=최소..최대 꼴로 적으세요",
                "write NAME=LO..HI, such as n=1..14 or arr.len=1..5"
            )
        })
    }
}

impl RangeOption {
    pub fn apply(&self, signature: &mut Signature) -> Result<(), StressError> {
        self.try_apply(signature)
            .map_err(|cause| StressError::Range { target: self.target.clone(), cause })
    }

    fn try_apply(&self, signature: &mut Signature) -> Result<(), Message> {
        let name = self.target.trim_end_matches(".len");
        let unknown = signature.no_such_param(name);
        let param = signature.params.iter_mut().find(|param| param.name == name).ok_or(unknown)?;

        // What ties it to other arguments stays, so that inputs remain valid.
        let [low, high] = self.ends.clone();
        let with_ends = |mut range: Range| {
            (range.min.fixed, range.max.fixed) = (Some(low), Some(high));
            range
        };
        let (ty, bounds) = (param.ty, &mut param.bounds);
        let Some(level) = self.target[name.len()..].matches(".len").count().checked_sub(1) else {
            bounds.numbers = with_ends(bounds.numbers.clone())
                .of_numbers(ty)
                .map_err(|error| error.message())?;
            return Ok(());
        };
        if level >= ty.levels() {
            return Err(RangeError::TooManyLengths { ty, given: level + 1 }.message());
        } else if level == bounds.lengths.len() {
            bounds.lengths.push(Range::default());
        }
        let lengths = bounds.lengths.get_mut(level).ok_or_else(|| {
            message!("바깥 배열의 길이부터 정하세요", "bound the outer length first")
        })?;
        *lengths = with_ends(lengths.clone()).of_length().map_err(|error| error.message())?;
        Ok(())
    }
}
