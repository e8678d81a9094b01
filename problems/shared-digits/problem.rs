use crate::kit::*;

programs!(reference, generator, validator);

fn reference(x: String, y: String) -> String {
    let shared: String = DIGITS
        .chars()
        .rev()
        .map(|digit| {
            digit.to_string().repeat(x.matches(digit).count().min(y.matches(digit).count()))
        })
        .collect();
    match shared.chars().next() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => shared,
    }
}

/// Two numbers of `size` digits, which may share only `zeros`.
fn generator(rng: Rng, size: usize, shape: String) -> (String, String) {
    let rest = size.clamp(3, 3_000_000) - 1;
    let number = |digits: &str| rng.word(1..=1, &digits[1..]) + &rng.word(rest..=rest, digits);
    if shape == "zeros" {
        (number("013579"), number("02468"))
    } else {
        (number(DIGITS), number(DIGITS))
    }
}

fn validator(x: String, y: String) -> bool {
    !x.starts_with('0') && !y.starts_with('0')
}
