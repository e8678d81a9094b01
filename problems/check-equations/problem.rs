use crate::kit::*;

programs!(reference, generator, validator);

fn reference(quiz: Vec<String>) -> Vec<&'static str> {
    quiz.iter().map(|line| if holds(line) == Some(true) { "O" } else { "X" }).collect()
}

/// `None` unless it is written as the statement says.
fn holds(line: &str) -> Option<bool> {
    let [x, operator, y, "=", z] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let read = |text: &str, most: i64| {
        text.parse().ok().filter(|n: &i64| (-most..=most).contains(n) && n.to_string() == text)
    };
    let (x, y, z) = (read(x, 10_000)?, read(y, 10_000)?, read(z, 20_000)?);
    match operator {
        "+" => Some(x + y == z),
        "-" => Some(x - y == z),
        _ => None,
    }
}

/// `size` equations. Most false ones would hold with the other operator.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>,) {
    let most = size.min(10).pow(4) as i64;
    let line = |_| {
        let (x, y) = (rng.int(-most..=most), rng.int(-most..=most));
        format!("{x} {} {y} = {}", rng.pick(&["+", "-"]), rng.pick(&[x + y, x - y]))
    };
    ((0..size.min(10)).map(line).collect(),)
}

fn validator(quiz: Vec<String>) -> bool {
    quiz.iter().all(|line| holds(line).is_some())
}
