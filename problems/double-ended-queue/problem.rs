use crate::kit::*;

programs!(reference, generator, validator);

const LIMIT: i64 = 1_000_000_000;

fn reference(operations: Vec<String>) -> [i64; 2] {
    // The index keeps equal numbers apart.
    let mut held = BTreeSet::new();
    for (index, operation) in operations.iter().enumerate() {
        if let Some(number) = inserted(operation) {
            held.insert((number, index));
        } else if operation == "D 1" {
            held.pop_last();
        } else {
            held.pop_first();
        }
    }
    [held.last(), held.first()].map(|end| end.map_or(0, |&(number, _)| number))
}

fn inserted(operation: &str) -> Option<i64> {
    let number = operation.strip_prefix("I ")?.parse().ok()?;
    ((-LIMIT..=LIMIT).contains(&number) && operation == format!("I {number}")).then_some(number)
}

/// `size` operations, a little over half of which insert, perhaps only a `few` different numbers.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let most = if shape == "few" { 4 } else { 10 * size.min(10_000) as i64 };
    let operation = |_| {
        if rng.chance(0.55) {
            format!("I {}", rng.int(-most..=most))
        } else {
            format!("D {}", rng.pick(&[1, -1]))
        }
    };
    ((0..size.min(10_000)).map(operation).collect(),)
}

fn validator(operations: Vec<String>) -> bool {
    operations.iter().all(|text| text == "D 1" || text == "D -1" || inserted(text).is_some())
}
