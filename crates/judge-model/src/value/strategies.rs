//! Shared ground for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Scalar, Type, Value};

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
