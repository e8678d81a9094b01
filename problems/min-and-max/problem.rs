use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String) -> String {
    let numbers: Vec<i64> = sorted(s.split(' ').flat_map(str::parse));
    format!("{} {}", numbers[0], numbers[numbers.len() - 1])
}

/// `size` numbers of mixed lengths, which may all be `positive` or all `negative`.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let number = |_| {
        let most = rng.pick(&[9, 99, 999, 9999]);
        match shape.as_str() {
            "positive" => rng.int(1..=most),
            "negative" => rng.int(-most..=-1),
            _ => rng.int(-most..=most),
        }
        .to_string()
    };
    ((0..size.clamp(2, 166)).map(number).collect::<Vec<_>>().join(" "),)
}

fn validator(s: String) -> bool {
    let is_number = |text: &str| {
        text.parse().is_ok_and(|n: i64| (-9999..=9999).contains(&n) && n.to_string() == text)
    };
    s.contains(' ') && s.split(' ').all(is_number)
}
