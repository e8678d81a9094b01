use crate::kit::*;

programs!(reference, generator, validator);

fn reference(record: String) -> i64 {
    scores(&record).unwrap_or_default().iter().sum()
}

/// `None` if a throw is not well formed.
fn scores(mut record: &str) -> Option<Vec<i64>> {
    let mut scores = Vec::new();
    while !record.is_empty() {
        let (digits, rest) = record.split_at(record.find(['S', 'D', 'T'])?);
        let number = (0..=10_i64).find(|number| number.to_string() == digits)?;
        let score = number.pow("SDT".find(&rest[..1])? as u32 + 1);
        let mark = rest[1..].chars().next().filter(|mark| "*#".contains(*mark));
        scores.push(if mark == Some('#') { -score } else { score });
        if mark == Some('*') {
            scores.iter_mut().rev().take(2).for_each(|score| *score *= 2);
        }
        record = &rest[1 + usize::from(mark.is_some())..];
    }
    Some(scores)
}

/// Throws of up to `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let throw = |_| {
        let (number, power) = (rng.count(0..=size.min(10)), rng.word(1..=1, "SDT"));
        format!("{number}{power}{}", rng.pick(&["", "*", "#"]))
    };
    ((0..3).map(throw).collect(),)
}

fn validator(record: String) -> bool {
    scores(&record).is_some_and(|scores| scores.len() == 3)
}
