//! Makes a failing input smaller, an edit at a time. Rectangular arrays stay rectangular.

mod candidates;
mod edit;
mod rows;

use std::collections::HashSet;
use std::ops::ControlFlow;

use judge_model::problem::Signature;
use judge_model::value::Value;

use candidates::edits_of;

/// Keeps each smaller input within the bounds for which `still_fails` says so.
pub fn minimise(
    signature: &Signature,
    mut input: Vec<Value>,
    mut still_fails: impl FnMut(&[Value]) -> ControlFlow<(), bool>,
) {
    if let Some(query) = &signature.query {
        let _ = rows::minimise(query, input, still_fails);
        return;
    }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use judge_model::draw::{self, Shape};
    use judge_model::problem::Param;
    use judge_model::random;
    use judge_model::value::literal::parse;
    use judge_model::value::strategies::{seeded, small_signature};

    fn shrunk(types: &[&str], input: &str, fails: impl Fn(&[Value]) -> bool) -> String {
        let params: Vec<_> =
            types.iter().map(|ty| Param::unbounded("x", ty.parse().unwrap())).collect();
        let signature = Signature::function(params.clone(), params[0].ty);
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
        fn never_leaves_the_type_or_the_bounds(signature in small_signature(), seed: i64) {
            let rng = random::Rng::new(seed);
            let input = draw::input(&signature, &rng, 9, Shape::Uniform).unwrap();
            minimise(&signature, input, |candidate| {
                assert!(signature.admit(Value::List(candidate.to_vec())).is_ok() && candidate[0].is_rectangular());
                assert_eq!(signature.check_bounds(candidate), Ok(()));
                ControlFlow::Continue(rng.chance(0.5))
            });
        }
    }
}
