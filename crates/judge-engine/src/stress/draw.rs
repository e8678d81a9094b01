//! Random values from a domain: small, full of repeats, and often at the bounds.

use std::ops::RangeInclusive;

use fastrand::Rng;
use judge_model::value::Value;

use super::domain::Domain;

/// Up to this size every level may be that long; beyond it, the levels share the size.
const SMALL: usize = 4;

pub fn value(domain: &Domain, size: usize, random: &mut Rng) -> Value {
    // One length a level, chosen first, keeps the value rectangular.
    let mut levels = Vec::new();
    let mut inner = domain;
    while let Domain::Lists { lengths, of } = inner {
        levels.push(lengths);
        inner = of;
    }
    let reach =
        ((size as f64).powf(1.0 / levels.len().max(1) as f64) as usize).max(size.min(SMALL));
    let shape: Vec<usize> =
        levels.into_iter().map(|lengths| length(lengths, reach, random)).collect();
    // Either every number is near the simplest one, or they roam.
    let roams = size > SMALL && random.bool();
    shaped(&shape, &mut || scalar(inner, size, roams, random))
}

fn shaped(shape: &[usize], scalar: &mut impl FnMut() -> Value) -> Value {
    match shape {
        [] => scalar(),
        [length, inner @ ..] => Value::List((0..*length).map(|_| shaped(inner, scalar)).collect()),
    }
}

fn length(lengths: &RangeInclusive<usize>, reach: usize, random: &mut Rng) -> usize {
    random.usize(*lengths.start()..=reach.clamp(*lengths.start(), *lengths.end()))
}

fn scalar(domain: &Domain, size: usize, roams: bool, random: &mut Rng) -> Value {
    match domain {
        Domain::Integers(range) => Value::Int(integer(range, size, roams, random)),
        Domain::Doubles(range) => {
            let (min, max, fraction) = (*range.start(), *range.end(), random.f64());
            let near =
                0_f64.clamp(min, max) + (random.i64(-(size as i64)..=size as i64) as f64) / 2.0;
            Value::Double(
                if roams { min * (1.0 - fraction) + max * fraction } else { near }.clamp(min, max),
            )
        }
        Domain::Bools => Value::Bool(random.bool()),
        Domain::Strings { lengths, alphabet } => {
            let letters = if roams { alphabet.len() } else { alphabet.len().min(size + 1) };
            Value::String(
                (0..length(lengths, size, random))
                    .map(|_| alphabet[random.usize(..letters)])
                    .collect(),
            )
        }
        Domain::Lists { .. } => unreachable!("the caller has gone through the lists"),
    }
}

fn integer(range: &RangeInclusive<i64>, size: usize, roams: bool, random: &mut Rng) -> i64 {
    let (min, max) = (*range.start(), *range.end());
    let reach = match (roams, random.u8(..8)) {
        (false, _) => size as i64,
        (true, 0) => return min,
        (true, 1) => return max,
        (true, 2..5) => return random.i64(min..=max),
        (true, _) => 1 << random.u32(..63),
    };
    let simplest = 0.clamp(min, max);
    random.i64(simplest.saturating_sub(reach).max(min)..=simplest.saturating_add(reach).min(max))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use judge_model::value::strategies::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn draws_keep_the_type_and_the_bounds((param, domain) in crate::stress::domain::strategy(), size in 1..2000_usize, seed: u64) {
            let drawn = value(&domain, size, &mut fastrand::Rng::with_seed(seed));
            prop_assert_eq!(param.bounds.check(&drawn), Ok(()));
            prop_assert!(drawn.is_rectangular());
            prop_assert_eq!(param.ty.admit(drawn.clone()), Ok(drawn));
        }
    }
}
