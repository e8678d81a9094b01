use crate::kit::*;

programs!(reference, generator, validator);

fn reference(number: String, k: usize) -> String {
    // Each digit of the answer is the first greatest one that leaves enough after it.
    let mut places = vec![VecDeque::new(); 10];
    let (mut answer, mut start) = (String::new(), 0);
    for (place, digit) in number.bytes().enumerate() {
        places[usize::from(digit - b'0')].push_back(place);
        if place >= k {
            let mut by_digit = places.iter_mut().rev();
            let first = by_digit.find_map(|queue| {
                std::iter::from_fn(|| queue.pop_front()).find(|candidate| *candidate >= start)
            });
            start = first.unwrap_or(place) + 1;
            answer.push_str(&number[start - 1..start]);
        }
    }
    answer
}

/// `size` digits: any, or a `few` different ones, or `falling` ones. The last two stay short, as
/// the site accepts searching `k` digits for each one that is kept.
fn generator(rng: Rng, size: usize, shape: String) -> (String, usize) {
    let length = size.clamp(2, if shape.is_empty() { 1_000_000 } else { 3000 });
    let rest = rng.word(length - 1..=length - 1, if shape == "few" { "089" } else { DIGITS });
    let mut number = rng.word(1..=1, &DIGITS[1..]) + &rest;
    if shape == "falling" {
        number = sorted(number.chars()).into_iter().rev().collect();
    }
    (number, rng.count(1..=(length - 1).min(100_000)))
}

fn validator(number: String, _k: usize) -> bool {
    !number.starts_with('0')
}
