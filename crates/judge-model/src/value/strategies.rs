//! Shared ground for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Scalar, Type, Value};
use crate::problem::{Param, Range, Signature};

/// The same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(12952),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any type, with a value of that type.
pub fn typed_value() -> impl Strategy<Value = (Type, Value)> {
    let scalars = [Scalar::Int, Scalar::Long, Scalar::Double, Scalar::Bool, Scalar::String];
    (prop::sample::select(scalars.to_vec()), 0..=Type::MAX_DEPTH).prop_flat_map(
        |(scalar, depth)| {
            let ty = Type { scalar, depth };
            (Just(ty), value_of(ty))
        },
    )
}

/// One parameter of any type, within tight bounds.
pub fn small_signature() -> impl Strategy<Value = Signature> {
    let types = typed_value().prop_map(|(ty, _)| ty);
    (types, -3..3_i64, 0..3_i64, 0..2_i64, 0..2_i64).prop_map(|(ty, min, span, shortest, more)| {
        let mut param = Param::unbounded("x", ty);
        param.bounds.numbers = Range::between(min, min + span).of_numbers(ty).unwrap_or_default();
        param.bounds.alphabet = Some(vec!['a', '가']);
        param.bounds.lengths = vec![Range::between(shortest, shortest + more); ty.levels()];
        Signature::function(vec![param], ty)
    })
}

fn value_of(ty: Type) -> BoxedStrategy<Value> {
    if let Some(element) = ty.element() {
        return prop::collection::vec(value_of(element), 0..4).prop_map(Value::List).boxed();
    }
    match ty.scalar {
        Scalar::Int => any::<i32>().prop_map(|int| Value::Int(int.into())).boxed(),
        Scalar::Long => any::<i64>().prop_map(Value::Int).boxed(),
        Scalar::Double => any::<f64>().prop_map(Value::Double).boxed(),
        Scalar::Bool => any::<bool>().prop_map(Value::Bool).boxed(),
        Scalar::String => prop::collection::vec(any::<char>(), 0..6)
            .prop_map(|characters| Value::String(characters.into_iter().collect()))
            .boxed(),
    }
}
