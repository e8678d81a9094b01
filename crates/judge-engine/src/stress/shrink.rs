//! Makes a failing input smaller, an edit at a time. Rectangular arrays stay rectangular.

use std::collections::{BTreeSet, HashSet};
use std::ops::{ControlFlow, Range};

use judge_model::problem::{Bounds, Signature};
use judge_model::value::Value;

/// A sequence up to this long is cut at every offset; a longer one, in aligned pieces.
const SHORT: usize = 12;

/// A path starts with the argument's index.
enum Edit {
    /// Cuts every list at one level of an argument: rows, or columns.
    CutLevel {
        argument: usize,
        level: usize,
        range: Range<usize>,
    },
    /// Cuts one list or string.
    Cut {
        path: Vec<usize>,
        range: Range<usize>,
    },
    /// Cuts an index from all lists of this length, and lowers the arguments that count them.
    CutLinked {
        length: usize,
        index: usize,
    },
    /// Removes one equal element from each list argument.
    CutEqual(Value),
    Set {
        path: Vec<usize>,
        value: Value,
    },
}

/// Keeps each smaller input within the bounds for which `still_fails` says so.
pub fn minimise(
    signature: &Signature,
    mut input: Vec<Value>,
    mut still_fails: impl FnMut(&[Value]) -> ControlFlow<(), bool>,
) {
    let mut tried = HashSet::from([fingerprint(&input)]);
    let mut edits = edits_of(signature, &input);
    // After a success the search goes on from the same place, and ends after a whole fruitless lap.
    let (mut place, mut fruitless) = (0, 0);
    while fruitless < edits.len() {
        place %= edits.len();
        let candidate = edits[place].applied_to(&input);
        let is_new =
            signature.check_bounds(&candidate).is_ok() && tried.insert(fingerprint(&candidate));
        match if is_new { still_fails(&candidate) } else { ControlFlow::Continue(false) } {
            ControlFlow::Break(()) => return,
            ControlFlow::Continue(false) => (place, fruitless) = (place + 1, fruitless + 1),
            ControlFlow::Continue(true) => {
                edits = edits_of(signature, &candidate);
                (input, fruitless) = (candidate, 0);
            }
        }
    }
}

fn fingerprint(input: &[Value]) -> blake3::Hash {
    blake3::hash(format!("{input:?}").as_bytes())
}

fn edits_of(signature: &Signature, input: &[Value]) -> Vec<Edit> {
    let (mut edits, mut lengths) = (Vec::new(), BTreeSet::new());
    for (argument, value) in input.iter().enumerate() {
        let levels = std::iter::successors(value.as_list(), |list| list.first()?.as_list());
        for (level, list) in levels.enumerate() {
            lengths.insert(list.len());
            edits.extend(cuts(list.len()).map(|range| Edit::CutLevel { argument, level, range }));
        }
    }
    edits.extend(
        lengths
            .into_iter()
            .flat_map(|length| (0..length).map(move |index| Edit::CutLinked { length, index })),
    );
    if let [_, .., last] = input.iter().filter_map(Value::as_list).collect::<Vec<_>>()[..] {
        edits.extend(last.iter().cloned().map(Edit::CutEqual));
    }
    for (argument, (param, value)) in signature.params.iter().zip(input).enumerate() {
        add_inner_edits(value, &param.bounds, !value.is_rectangular(), vec![argument], &mut edits);
    }
    edits
}

/// The largest pieces first.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let smaller = move |&size: &usize| {
        (size > 1).then(|| if length <= SHORT { size - 1 } else { size.div_ceil(2) })
    };
    std::iter::successors((length > 0).then_some(length), smaller).flat_map(move |size| {
        (0..=length - size)
            .step_by(if length <= SHORT { 1 } else { size })
            .map(move |start| start..start + size)
    })
}

fn add_inner_edits(
    value: &Value,
    bounds: &Bounds,
    is_jagged: bool,
    path: Vec<usize>,
    edits: &mut Vec<Edit>,
) {
    if is_jagged || matches!(value, Value::String(_)) {
        edits.extend(
            cuts(value.length().unwrap_or(0)).map(|range| Edit::Cut { path: path.clone(), range }),
        );
    }
    edits.extend(
        simpler(value, bounds).into_iter().map(|value| Edit::Set { path: path.clone(), value }),
    );
    for (index, item) in value.as_list().unwrap_or_default().iter().enumerate() {
        add_inner_edits(item, bounds, is_jagged, [&path[..], &[index]].concat(), edits);
    }
}

/// Scalars nearer to the simplest one that the bounds allow, the simplest first.
fn simpler(value: &Value, bounds: &Bounds) -> Vec<Value> {
    let (min, max) = (bounds.min.as_ref(), bounds.max.as_ref());
    match *value {
        Value::Int(int) => {
            let goal = 0.clamp(
                min.and_then(Value::as_integer).unwrap_or(i64::MIN),
                max.and_then(Value::as_integer).unwrap_or(i64::MAX),
            );
            let steps = std::iter::successors(Some(i128::from(int) - i128::from(goal)), |step| {
                Some(step / 2)
            });
            steps
                .take_while(|step| *step != 0)
                .map(|step| Value::Int((i128::from(int) - step) as i64))
                .collect()
        }
        Value::Double(double) => {
            let goal = 0_f64.clamp(
                min.and_then(Value::as_double).unwrap_or(f64::MIN),
                max.and_then(Value::as_double).unwrap_or(f64::MAX),
            );
            let rounder =
                [goal, (double / 2.0).trunc(), double.trunc(), (double * 2.0).trunc() / 2.0];
            rounder
                .into_iter()
                .filter(|rounder| rounder.abs() < double.abs())
                .map(Value::Double)
                .collect()
        }
        Value::Bool(true) => vec![Value::Bool(false)],
        _ => Vec::new(),
    }
}

impl Edit {
    fn applied_to(&self, input: &[Value]) -> Vec<Value> {
        let mut input = input.to_vec();
        match self {
            Edit::CutLevel { argument, level, range } => {
                cut_level(&mut input[*argument], *level, range)
            }
            Edit::Cut { path, range } => cut_level(place(&mut input, path), 0, range),
            Edit::Set { path, value } => *place(&mut input, path) = value.clone(),
            Edit::CutLinked { length, index } => {
                input.iter_mut().for_each(|argument| match argument {
                    Value::Int(count) if *count == *length as i64 => *count -= 1,
                    other => cut_linked(other, *length, *index),
                })
            }
            Edit::CutEqual(element) => input.iter_mut().for_each(|argument| {
                if let Some(index) = argument
                    .as_list()
                    .and_then(|items| items.iter().position(|item| item == element))
                {
                    cut_level(argument, 0, &(index..index + 1));
                }
            }),
        }
        input
    }
}

fn place<'a>(input: &'a mut [Value], path: &[usize]) -> &'a mut Value {
    path[1..].iter().fold(&mut input[path[0]], |value, &index| match value {
        Value::List(items) => &mut items[index],
        scalar => scalar,
    })
}

fn cut_level(value: &mut Value, level: usize, range: &Range<usize>) {
    let mut kept = (0..).map(|index| !range.contains(&index));
    match (value, level) {
        (Value::List(items), 0) => items.retain(|_| kept.next() == Some(true)),
        (Value::String(string), 0) => string.retain(|_| kept.next() == Some(true)),
        (Value::List(items), _) => {
            items.iter_mut().for_each(|item| cut_level(item, level - 1, range))
        }
        _ => {}
    }
}

fn cut_linked(value: &mut Value, length: usize, index: usize) {
    if let Value::List(items) = value {
        if items.len() == length {
            items.remove(index);
        }
        items.iter_mut().for_each(|item| cut_linked(item, length, index));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::stress::{domain, draw};
    use judge_model::problem::Param;
    use judge_model::value::literal::parse;
    use judge_model::value::strategies::seeded;

    fn shrunk(types: &[&str], input: &str, fails: impl Fn(&[Value]) -> bool) -> String {
        let params: Vec<_> =
            types.iter().map(|ty| Param::unbounded("x", ty.parse().unwrap())).collect();
        let signature = Signature { returns: params[0].ty, params };
        let mut smallest = signature.admit(parse(input).unwrap()).unwrap();
        minimise(&signature, smallest.clone(), |candidate| {
            ControlFlow::Continue(fails(candidate).then(|| smallest = candidate.to_vec()).is_some())
        });
        Value::List(smallest).to_string()
    }

    #[test]
    fn finds_the_one_element_and_its_threshold() {
        let input = format!("[{:?}]", (0..500).map(|n| n * 7919 % 1000).collect::<Vec<_>>());
        let has_large = |input: &[Value]| input[0].any(&|value| value.as_integer() >= Some(987));
        assert_eq!(shrunk(&["int[]"], &input, has_large), "[[987]]");
    }

    #[test]
    fn a_square_matrix_shrinks_with_its_count() {
        let is_square_with_a_7 = |input: &[Value]| {
            let (n, rows) =
                (input[0].as_integer().map(|n| n as usize), input[1].as_list().unwrap());
            Some(rows.len()) == n
                && rows.iter().all(|row| row.length() == n)
                && input[1].any(&|cell| *cell == Value::Int(7))
        };
        assert_eq!(
            shrunk(&["int", "int[][]"], "[3, [[1,2,3],[4,5,7],[6,8,9]]]", is_square_with_a_7),
            "[2, [[0, 7], [0, 0]]]"
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn never_leaves_the_type_or_the_bounds((param, domain) in domain::strategy(), seed: u64) {
            let mut random = fastrand::Rng::with_seed(seed);
            let input = vec![draw::value(&domain, 9, &mut random)];
            let signature = Signature { returns: param.ty, params: vec![param] };
            minimise(&signature, input, |candidate| {
                assert!(signature.admit(Value::List(candidate.to_vec())).is_ok() && candidate[0].is_rectangular());
                assert_eq!(signature.check_bounds(candidate), Ok(()));
                ControlFlow::Continue(random.bool())
            });
        }
    }
}
