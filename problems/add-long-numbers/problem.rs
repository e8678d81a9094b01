use crate::kit::*;

programs!(reference, generator, validator);

fn reference(a: String, b: String) -> String {
    let digit = |number: &str, place| number.bytes().nth_back(place).map_or(0, |byte| byte - b'0');
    let mut digits = Vec::new();
    let mut carry = 0;
    while digits.len() < a.len().max(b.len()) || carry > 0 {
        let total = digit(&a, digits.len()) + digit(&b, digits.len()) + carry;
        digits.push(char::from(b'0' + total % 10));
        carry = total / 10;
    }
    digits.into_iter().rev().collect()
}

fn generator(rng: Rng, size: usize, shape: String) -> (String, String) {
    let length = size.min(100_000);
    let number =
        |length: usize| rng.word(1..=1, &DIGITS[1..]) + &rng.word(length - 1..=length - 1, DIGITS);
    match shape.as_str() {
        "carries" => (number(1), "9".repeat(length)),
        "equal-lengths" => (number(length), number(length)),
        _ => (number(rng.count(1..=length)), number(rng.count(1..=length))),
    }
}

fn validator(a: String, b: String) -> bool {
    [a, b].iter().all(|number| number == "0" || !number.starts_with('0'))
}
