//! Every input of a small domain, simplest first.

use std::ops::RangeInclusive;

use judge_model::value::Value;

use super::domain::Domain;

/// `None` if there are more than `limit`.
pub fn all(domains: &[Domain], limit: usize) -> Option<Vec<Vec<Value>>> {
    let choices = domains.iter().map(|domain| values(domain, limit)).collect::<Option<Vec<_>>>()?;
    let mut inputs = product(choices.iter().map(Vec::as_slice), limit)?;
    inputs.sort_by_cached_key(|input| input.iter().map(bulk).sum::<u128>());
    Some(inputs)
}

fn values(domain: &Domain, limit: usize) -> Option<Vec<Value>> {
    let values: Vec<Value> = match domain {
        Domain::Integers(range) => range.clone().take(limit + 1).map(Value::Int).collect(),
        Domain::Doubles(range) => {
            (range.start() == range.end()).then(|| vec![Value::Double(*range.start())])?
        }
        Domain::Bools => vec![Value::Bool(false), Value::Bool(true)],
        Domain::Strings { lengths, alphabet } => sequences(alphabet, lengths, limit)?
            .into_iter()
            .map(|letters| Value::String(letters.into_iter().collect()))
            .collect(),
        Domain::Lists { lengths, of } => sequences(&values(of, limit)?, lengths, limit)?
            .into_iter()
            .map(Value::List)
            .filter(Value::is_rectangular)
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
    use proptest::prelude::*;

    use super::*;
    use crate::stress::{domain, draw};
    use judge_model::value::strategies::seeded;

    #[test]
    fn counts_and_orders_a_small_domain() {
        let domains = [
            Domain::Strings { lengths: 1..=3, alphabet: vec!['(', ')'] },
            Domain::Integers(-1..=1),
        ];
        let inputs = all(&domains, 42).unwrap();
        assert_eq!(
            (inputs.len(), &inputs[0][..]),
            (42, &[Value::String("(".into()), Value::Int(0)][..])
        );
        assert!(all(&domains, 41).is_none());
        assert!(all(&[Domain::Integers(i64::MIN..=i64::MAX)], 1000).is_none());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn holds_whatever_can_be_drawn((_, domain) in domain::strategy(), seed: u64) {
            let drawn = draw::value(&domain, 9, &mut fastrand::Rng::with_seed(seed));
            prop_assert!(all(&[domain], 1000).is_none_or(|inputs| inputs.contains(&vec![drawn])));
        }
    }
}
