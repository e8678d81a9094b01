use crate::kit::*;

programs!(reference, generator, validator);

fn reference(polynomial: String) -> String {
    let (mut slope, mut constant) = (0, 0);
    for term in polynomial.split(" + ") {
        match term.strip_suffix('x') {
            Some(number) => slope += number.parse().unwrap_or(1),
            None => constant += term.parse::<i64>().expect("a constant"),
        }
    }
    match (slope, constant) {
        (0, _) => constant.to_string(),
        (_, 0) => x_term(slope),
        _ => format!("{} + {constant}", x_term(slope)),
    }
}

fn x_term(coefficient: i64) -> String {
    if coefficient == 1 { "x".to_owned() } else { format!("{coefficient}x") }
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let term = |_| {
        let number = rng.int(1..=size.min(99) as i64);
        if rng.chance(0.5) { x_term(number) } else { number.to_string() }
    };
    // Eight terms always fit in 49 characters.
    let terms: Vec<String> = (0..size.min(8)).map(term).collect();
    (terms.join(" + "),)
}

fn validator(polynomial: String) -> bool {
    polynomial
        .split(" + ")
        .all(|term| (1..=99).any(|number| term == x_term(number) || term == number.to_string()))
}
