//! `--range NAME=LO..HI`, and `NAME.len=LO..HI` for a length.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow};

use crate::problem::Signature;
use crate::text::suggestion;
use crate::value::{Value, literal};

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
    pub fn apply(&self, signature: &mut Signature) -> Result<()> {
        self.try_apply(signature).with_context(|| format!("--range {}", self.target))
    }

    fn try_apply(&self, signature: &mut Signature) -> Result<()> {
        let name = self.target.trim_end_matches(".len");
        let hint = suggestion(name, signature.params.iter().map(|param| param.name.as_str()));
        let unknown = format!("`{name}` is not a parameter of {signature}{hint}");
        let param =
            signature.params.iter_mut().find(|param| param.name == name).context(unknown)?;

        let [low, high] = self.ends.clone();
        let Some(level) = self.target[name.len()..].matches(".len").count().checked_sub(1) else {
            return param
                .bounds
                .set_range(param.ty, Some(low), Some(high))
                .map_err(|cause| anyhow!(cause));
        };
        let length = |end: Value| {
            end.as_integer()
                .and_then(|end| usize::try_from(end).ok())
                .context("a length is a whole number, 0 or more")
        };
        let mut lengths = param.bounds.lengths.clone();
        anyhow::ensure!(level <= lengths.len(), "bound the outer length first");
        lengths.splice(level..(level + 1).min(lengths.len()), [length(low)?..=length(high)?]);
        param.bounds.set_lengths(param.ty, lengths).map_err(|cause| anyhow!(cause))
    }
}
