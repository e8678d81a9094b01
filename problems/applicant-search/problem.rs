use crate::kit::*;

programs!(reference, generator, validator);

const FIELDS: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];

/// A bit for each value that the four fields allow, and the score.
fn parse(line: &str, separator: &str) -> Option<(u32, u32)> {
    let (fields, digits) = line.rsplit_once(' ')?;
    let words: [&str; 4] = fields.split(separator).collect::<Vec<_>>().try_into().ok()?;
    let bits = words.into_iter().zip(FIELDS).try_fold(0, |bits, (word, values)| match word {
        "-" => Some(bits << 3 | 0b111),
        _ => Some(bits << 3 | 1 << values.iter().position(|&value| value == word)?),
    })?;
    let score = digits.parse().ok().filter(|&score| score <= 100_000)?;
    (!digits.starts_with(['0', '+'])).then_some((bits, score))
}

fn reference(info: Vec<String>, query: Vec<String>) -> Vec<usize> {
    let applicants = sorted(info.iter().filter_map(|line| parse(line, " ")));
    let kinds: Vec<_> = applicants.chunk_by(|a, b| a.0 == b.0).collect();
    let count = |(allowed, least): (u32, u32)| {
        let matching = kinds.iter().filter(|kind| kind[0].0 & !allowed == 0);
        matching.map(|kind| kind.len() - kind.partition_point(|&(_, score)| score < least)).sum()
    };
    query.iter().filter_map(|line| parse(line, " and ")).map(count).collect()
}

/// `size` applicants and twice as many queries. With `ties` there are only five scores.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<String>) {
    let count = size.min(50_000);
    let top = if shape == "ties" { 5 } else { 100_000 };
    let line = |separator: &str, dashes: f64| {
        let words = FIELDS.map(|values| if rng.chance(dashes) { "-" } else { rng.pick(values) });
        format!("{} {}", words.join(separator), rng.int(1..=top))
    };
    (
        (0..count).map(|_| line(" ", 0.0)).collect(),
        (0..2 * count).map(|_| line(" and ", 0.5)).collect(),
    )
}

fn validator(info: Vec<String>, query: Vec<String>) -> bool {
    info.iter().all(|line| !line.contains('-') && parse(line, " ").is_some())
        && query.iter().all(|line| parse(line, " and ").is_some())
}
