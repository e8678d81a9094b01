//! Ways to make a case's input smaller while it stays of the same kind, and valid.

use std::cmp::Reverse;
use std::num::NonZeroU32;

use judge_model::finding::Dimension;
use judge_model::problem::{Case, CaseData, Recipe};
use judge_model::value::Value;

use crate::diagnose::inquiry::{Inquiry, elements};

/// A smaller size leaves no room for a ladder.
const LEAST_TOP: u64 = 5;

/// Its notches go from 1 to `top`, where the input is the `whole`.
pub struct Scale<'a> {
    inquiry: &'a Inquiry<'a>,
    pub whole: &'a [Value],
    pub top: u64,
    pub dimension: Dimension,
    /// The parameter that the dimension names.
    param: Option<usize>,
    method: Method<'a>,
}

enum Method<'a> {
    /// The case's own recipe, at another size.
    Remake(&'a Recipe),
    /// Every list that is `top` long is cut, and every number that is `top` follows.
    Cut,
    /// Every number among the arguments is lowered alike.
    LowerAll,
}

impl<'a> Scale<'a> {
    /// The most faithful first.
    pub fn all(inquiry: &'a Inquiry<'a>, case: &'a Case, whole: &'a [Value]) -> Vec<Scale<'a>> {
        let params = &inquiry.toolkit.problem.signature.params;
        let scale = |method, top, param: Option<usize>| {
            let dimension = param.map_or(Dimension::Elements, |at| match whole[at].length() {
                Some(_) => Dimension::Length(params[at].name.clone()),
                None => Dimension::Value(params[at].name.clone()),
            });
            Scale { inquiry, whole, top, dimension, param, method }
        };
        let mut sizes: Vec<(usize, u64)> = whole.iter().map(size).enumerate().collect();
        sizes.retain(|(_, size)| *size >= LEAST_TOP);
        sizes.sort_by_key(|&(at, size)| (whole[at].length().is_none(), Reverse(size)));

        let mut scales = Vec::new();
        if let CaseData::Generated(recipe) = &case.data {
            let top = u64::from(recipe.size.get());
            let param = sizes.iter().find(|(_, size)| *size == top).map(|(at, _)| *at);
            if top >= LEAST_TOP && (param.is_some() || elements(whole) as u64 >= top / 2) {
                scales.push(scale(Method::Remake(recipe), top, param));
            }
        }
        if inquiry.inputs.as_ref().is_some_and(|inputs| inputs.can_check) {
            let numbers = || sizes.iter().filter(|(at, _)| whole[*at].length().is_none());
            let all = numbers().next().filter(|_| numbers().count() > 1).copied();
            sizes.dedup_by_key(|(_, size)| *size);
            scales.extend(sizes.iter().map(|&(at, top)| scale(Method::Cut, top, Some(at))));
            scales.extend(all.map(|(at, top)| scale(Method::LowerAll, top, Some(at))));
        }
        scales
    }

    /// `None` if there is no valid one at this notch.
    pub fn input(&self, notch: u64) -> Option<Vec<Value>> {
        let toolkit = self.inquiry.toolkit;
        let input: Vec<Value> = match self.method {
            _ if notch == self.top => return Some(self.whole.to_vec()),
            Method::Remake(recipe) => {
                let size = NonZeroU32::new(notch.try_into().ok()?)?;
                return toolkit.valid_input(&Recipe { size, ..recipe.clone() }).ok();
            }
            Method::Cut => self.whole.iter().map(|whole| cut(whole, self.top, notch)).collect(),
            Method::LowerAll => {
                let share = notch as f64 / self.top as f64;
                self.whole.iter().map(|whole| lowered(whole, share)).collect()
            }
        };
        let is_within_bounds = toolkit.problem.signature.check_bounds(&input).is_ok();
        (is_within_bounds && toolkit.is_valid(&input).ok()?).then_some(input)
    }

    pub fn size_of(&self, input: &[Value]) -> u64 {
        self.param.map_or_else(|| elements(input) as u64, |param| size(&input[param]))
    }
}

fn size(argument: &Value) -> u64 {
    match argument {
        Value::Int(int) => (*int).max(0) as u64,
        other => other.length().unwrap_or(0) as u64,
    }
}

fn cut(argument: &Value, from: u64, to: u64) -> Value {
    match argument {
        _ if size(argument) != from => argument.clone(),
        Value::String(string) => Value::String(string.chars().take(to as usize).collect()),
        Value::List(items) => {
            let cut_row = |item: &Value| match item.length() {
                Some(_) => cut(item, from, to),
                None => item.clone(),
            };
            Value::List(items.iter().take(to as usize).map(cut_row).collect())
        }
        _ => Value::Int(to as i64),
    }
}

fn lowered(argument: &Value, share: f64) -> Value {
    match argument {
        Value::Int(int) if *int > 0 => Value::Int((*int as f64 * share).round().max(1.0) as i64),
        other => other.clone(),
    }
}
