//! Every input of a small domain, simplest first.

use std::ops::RangeInclusive;

use judge_model::problem::{Bounds, Param, Signature};
use judge_model::value::{Scalar, Type, Value};

/// `None` if there are more than `limit` to look at, or if their bounds do not list them.
pub fn all(signature: &Signature, limit: usize) -> Option<Vec<Vec<Value>>> {
    let mut inputs = vec![vec![Value::Other(String::new()); signature.params.len()]];
    for index in signature.order().ok()? {
        let Param { ty, bounds, .. } = &signature.params[index];
        let mut longer = Vec::new();
        for input in inputs {
            let with = |value| [&input[..index], &[value], &input[index + 1..]].concat();
            longer.extend(values(*ty, bounds, 0, &input, limit)?.into_iter().map(with));
            if longer.len() > limit {
                return None;
            }
        }
        inputs = longer;
    }
    inputs.sort_by_cached_key(|input| input.iter().map(bulk).sum::<u128>());
    Some(inputs)
}

fn values(
    ty: Type,
    bounds: &Bounds,
    level: usize,
    input: &[Value],
    limit: usize,
) -> Option<Vec<Value>> {
    let lengths = || Some(bounds.lengths.get(level)?.lengths(input));
    let values: Vec<Value> = match (ty.element(), &bounds.pool, ty.scalar) {
        (_, None, _) if bounds.is_structured() => return None,
        (Some(element), ..) => {
            let items = values(element, bounds, level + 1, input, limit)?;
            let lists = sequences(&items, &lengths()?, limit)?.into_iter().map(Value::List);
            // Jagged ones may be valid, but are never tried, so the rest would not be all.
            let (even, jagged): (Vec<_>, Vec<_>) = lists.partition(Value::is_rectangular);
            (jagged.is_empty() || bounds.outline.is_some()).then_some(even)?
        }
        (_, Some(pool), _) => pool.values(input).into_iter().cloned().collect(),
        (.., Scalar::Int | Scalar::Long) => {
            bounds.numbers.within(ty.scalar, input, 0..=0).take(limit + 1).map(Value::Int).collect()
        }
        (.., Scalar::Double) => {
            let [min, max] = bounds.numbers.ends(input);
            vec![min.filter(|min| Some(min) == max.as_ref())?]
        }
        (.., Scalar::Bool) => vec![Value::Bool(false), Value::Bool(true)],
        (.., Scalar::String) => sequences(bounds.alphabet.as_ref()?, &lengths()?, limit)?
            .into_iter()
            .map(|letters| Value::String(letters.into_iter().collect()))
            .collect(),
    };
    (values.len() <= limit).then_some(values)
}

fn sequences<T: Clone>(
    items: &[T],
    lengths: &RangeInclusive<usize>,
    limit: usize,
) -> Option<Vec<Vec<T>>> {
    // Long sequences are not a small domain even when there are few of them.
    const LONGEST: usize = 32;
    let mut all = Vec::new();
    for length in lengths.clone() {
        all.extend(product(std::iter::repeat_n(items, length.min(LONGEST)), limit)?);
        if all.len() > limit || length > LONGEST {
            return None;
        }
    }
    Some(all)
}

fn product<'a, T: Clone + 'a>(
    mut choices: impl Iterator<Item = &'a [T]>,
    limit: usize,
) -> Option<Vec<Vec<T>>> {
    choices.try_fold(vec![Vec::new()], |starts: Vec<Vec<T>>, items| {
        let longer = starts.iter().flat_map(|start| {
            items.iter().map(move |item| [&start[..], std::slice::from_ref(item)].concat())
        });
        (starts.len() * items.len() <= limit).then(|| longer.collect())
    })
}

/// Fewer elements first, then smaller numbers.
fn bulk(value: &Value) -> u128 {
    const ELEMENT: u128 = 1 << 80;
    match value {
        Value::List(items) => items.iter().map(|item| ELEMENT + bulk(item)).sum(),
        Value::String(string) => ELEMENT * string.chars().count() as u128,
        Value::Int(int) => int.unsigned_abs().into(),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use judge_model::draw::{self, Shape};
    use judge_model::problem::Range;
    use judge_model::random::Rng;
    use judge_model::value::strategies::{seeded, small_signature};
    use proptest::{prop_assert, proptest};

    use super::*;

    #[test]
    fn counts_and_orders_a_small_domain() {
        let [mut text, mut number] =
            ["string", "int"].map(|ty| Param::unbounded("x", ty.parse().unwrap()));
        (text.bounds.lengths, text.bounds.alphabet) =
            (vec![Range::between(1, 3)], Some(vec!['(', ')']));
        number.bounds.numbers = Range::between(-1, 1);
        let mut signature = Signature::function(vec![text, number.clone()], number.ty);
        let inputs = all(&signature, 42).unwrap();
        assert_eq!(
            (inputs.len(), &inputs[0][..]),
            (42, &[Value::String("(".into()), Value::Int(0)][..])
        );
        assert!(all(&signature, 41).is_none());
        signature.params[1].bounds.numbers = Range::between(i64::MIN, i64::MAX);
        assert!(all(&signature, 1000).is_none());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn holds_whatever_can_be_drawn(signature in small_signature(), seed: i64) {
            let drawn = draw::input(&signature, &Rng::new(seed), 9, Shape::Uniform).unwrap();
            prop_assert!(all(&signature, 1000).is_none_or(|inputs| inputs.contains(&drawn)));
        }
    }
}
