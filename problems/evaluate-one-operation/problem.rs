use crate::kit::*;

programs!(reference, generator, validator);

fn reference(binomial: String) -> i64 {
    evaluate(&binomial).unwrap_or_default()
}

fn evaluate(binomial: &str) -> Option<i64> {
    let [a, operator, b] = binomial.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (a, b) = (operand(a)?, operand(b)?);
    match operator {
        "+" => Some(a + b),
        "-" => Some(a - b),
        "*" => Some(a * b),
        _ => None,
    }
}

fn operand(text: &str) -> Option<i64> {
    text.parse()
        .ok()
        .filter(|value: &i64| (0..=40_000).contains(value) && value.to_string() == text)
}

/// Operands of up to `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let draw = || rng.count(0..=size.min(40_000));
    (format!("{} {} {}", draw(), rng.pick(&["+", "-", "*"]), draw()),)
}

fn validator(binomial: String) -> bool {
    evaluate(&binomial).is_some()
}
