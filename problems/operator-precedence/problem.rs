use crate::kit::*;

programs!(reference, generator, validator);

const RANKINGS: [&str; 6] = ["+-*", "+*-", "-+*", "-*+", "*+-", "*-+"];

fn reference(expression: String) -> i64 {
    RANKINGS
        .iter()
        .filter_map(|ranking| value(&expression, ranking))
        .map(i64::abs)
        .fold(0, i64::max)
}

/// `None` if a number is malformed or a value overflows.
fn value(text: &str, weakest_first: &str) -> Option<i64> {
    let Some((operator, stronger)) = weakest_first.split_at_checked(1) else {
        return text
            .parse()
            .ok()
            .filter(|number: &i64| *number <= 999 && number.to_string() == text);
    };
    let apply = match operator {
        "+" => i64::checked_add,
        "-" => i64::checked_sub,
        _ => i64::checked_mul,
    };
    let parts = text.split(operator).map(|part| value(part, stronger));
    parts.reduce(|left, right| apply(left?, right?).filter(|&result| result != i64::MIN))?
}

/// `size` numbers. With at most three products, every value is exact even in a double.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let count = size.clamp(2, 25);
    let mut operators = vec!['*'; count.div_ceil(3).min(3)];
    operators.resize_with(count - 1, || rng.pick(&['+', '-']));
    let mut text = rng.int(0..=999).to_string();
    for operator in rng.shuffled(operators) {
        text += &format!("{operator}{}", rng.int(0..=999));
    }
    (text,)
}

fn validator(expression: String) -> bool {
    expression.contains(['+', '-', '*'])
        && RANKINGS.iter().all(|ranking| value(&expression, ranking).is_some())
}
