//! The values that an argument may take, with no bound left open.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use judge_model::problem::{Bounds, CaseData, Param, Problem, Signature};
use judge_model::value::{Scalar, Type, Value};

use super::StressError;

/// Where nothing is declared, numbers and lengths reach at least this far.
const LEAST_REACH: i32 = 10;
/// Even the smallest input must fit in memory.
const MOST_ELEMENTS: usize = 10_000_000;

#[derive(Debug)]
pub enum Domain {
    Integers(RangeInclusive<i64>),
    Doubles(RangeInclusive<f64>),
    Bools,
    Strings {
        lengths: RangeInclusive<usize>,
        alphabet: Vec<char>,
    },
    /// Always rectangular.
    Lists {
        lengths: RangeInclusive<usize>,
        of: Box<Domain>,
    },
}

/// Fills the bounds that `signature` leaves open from the problem's written cases, and says so.
pub fn complete(
    signature: &mut Signature,
    problem: &Problem,
    on_assumed: &mut dyn FnMut(String),
) -> Result<Vec<Domain>, StressError> {
    let mut domains = Vec::new();
    for (index, param) in signature.params.iter_mut().enumerate() {
        let seen = problem.cases.iter().filter_map(|case| match &case.data {
            CaseData::Written(example) => example.input.get(index),
            CaseData::Generated(..) => None,
        });
        fill(param, seen.collect(), on_assumed);
        let least = param
            .bounds
            .lengths
            .iter()
            .fold(1_usize, |count, lengths| count.saturating_mul(*lengths.start().max(&1)));
        if least > MOST_ELEMENTS {
            return Err(StressError::TooLarge { param: param.name.clone(), limit: MOST_ELEMENTS });
        }
        domains.push(domain(param.ty, &param.bounds, 0));
    }
    Ok(domains)
}

fn fill(
    Param { name, ty, bounds }: &mut Param,
    mut seen: Vec<&Value>,
    on_assumed: &mut dyn FnMut(String),
) {
    for level in 0..ty.levels() {
        if level == bounds.lengths.len() {
            let lengths = || seen.iter().filter_map(|value| value.length());
            let (least, most) =
                (lengths().fold(1, usize::min), lengths().fold(LEAST_REACH as usize, usize::max));
            on_assumed(format!("{name}{}={least}..{most}", ".len".repeat(level + 1)));
            bounds.lengths.push(least..=most);
        }
        if level < ty.depth {
            seen = seen.iter().filter_map(|value| value.as_list()).flatten().collect();
        }
    }
    if ty.scalar == Scalar::String && bounds.alphabet.is_none() {
        let letters = seen.iter().flat_map(|value| {
            if let Value::String(string) = value { string.chars() } else { "".chars() }
        });
        let letters: BTreeSet<char> = letters.collect();
        let alphabet: String =
            if letters.is_empty() { "abc".to_owned() } else { letters.iter().collect() };
        on_assumed(format!("{name}: alphabet = {}", Value::String(alphabet.clone()).preview(80)));
        bounds.alphabet = Some(alphabet.chars().collect());
    }
    if ty.scalar.is_number() && (bounds.min.is_none() || bounds.max.is_none()) {
        let fallback = [Value::Int(1), Value::Int(LEAST_REACH.into())];
        let known = || seen.iter().copied().chain(&fallback).chain(&bounds.min).chain(&bounds.max);
        let order = |a: &&Value, b: &&Value| {
            a.as_double().unwrap_or(0.0).total_cmp(&b.as_double().unwrap_or(0.0))
        };
        let (min, max) = (
            bounds.min.as_ref().or(known().min_by(order)).cloned(),
            bounds.max.as_ref().or(known().max_by(order)).cloned(),
        );
        if let (Some(min), Some(max)) = (&min, &max) {
            on_assumed(format!("{name}={min}..{max}"));
        }
        (bounds.min, bounds.max) = (min, max);
    }
}

fn domain(ty: Type, bounds: &Bounds, level: usize) -> Domain {
    let lengths = || bounds.lengths[level].clone();
    let (min, max) = (bounds.min.as_ref(), bounds.max.as_ref());
    match (ty.element(), ty.scalar) {
        (Some(element), _) => {
            Domain::Lists { lengths: lengths(), of: Box::new(domain(element, bounds, level + 1)) }
        }
        (None, Scalar::String) => Domain::Strings {
            lengths: lengths(),
            alphabet: bounds.alphabet.clone().unwrap_or_default(),
        },
        (None, Scalar::Bool) => Domain::Bools,
        (None, Scalar::Double) => Domain::Doubles(
            min.and_then(Value::as_double).unwrap_or(0.0)
                ..=max.and_then(Value::as_double).unwrap_or(0.0),
        ),
        (None, Scalar::Int | Scalar::Long) => Domain::Integers(
            min.and_then(Value::as_integer).unwrap_or(0)
                ..=max.and_then(Value::as_integer).unwrap_or(0),
        ),
    }
}

#[cfg(test)]
pub fn strategy() -> impl proptest::strategy::Strategy<Value = (Param, Domain)> {
    use proptest::prelude::*;
    let types = judge_model::value::strategies::typed_value().prop_map(|(ty, _)| ty);
    (types, -3..3_i64, 0..3_i64, 0..2_usize, 0..2_usize).prop_map(
        |(ty, min, span, shortest, more)| {
            let mut param = Param::unbounded("x", ty);
            let _ = param.bounds.set_range(ty, Some(Value::Int(min)), Some(Value::Int(min + span)));
            let _ = param.bounds.set_alphabet(ty, "a가");
            param.bounds.lengths = vec![shortest..=shortest + more; ty.levels()];
            let domain = domain(ty, &param.bounds, 0);
            (param, domain)
        },
    )
}
