use crate::kit::*;

programs!(reference, generator, validator);

fn reference(expression: String) -> i64 {
    value(&expression).unwrap_or_default()
}

/// `None` if it breaks a rule of the statement.
fn value(expression: &str) -> Option<i64> {
    let signed = format!("+ {expression}");
    let tokens: Vec<&str> = signed.split(' ').collect();
    let apply = |total: i64, pair: &[&str]| {
        let &[operator @ ("+" | "-"), text] = pair else { return None };
        let number = text
            .parse()
            .ok()
            .filter(|n: &i64| (1..=20_000).contains(n) && n.to_string() == text)?;
        Some(if operator == "+" { total + number } else { total - number })
            .filter(|total| total.abs() <= 100_000)
    };
    tokens.chunks(2).try_fold(0, apply).filter(|&total| total > 0 && tokens.len() > 2)
}

/// Up to `size` operators, drawn again until the values on the way keep the rules.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let number = || rng.int(1..=size.min(12).pow(4).min(20_000) as i64);
    loop {
        let rest: String =
            (0..size.min(11)).map(|_| format!(" {} {}", rng.pick(&["+", "-"]), number())).collect();
        let expression = format!("{}{rest}", number());
        if value(&expression).is_some() {
            return (expression,);
        }
    }
}

fn validator(expression: String) -> bool {
    value(&expression).is_some()
}
