use crate::kit::*;

programs!(reference, generator, validator);

const SIDE: usize = 50;

fn position(row: &str, column: &str) -> Option<usize> {
    let index = |text: &str| {
        let number = text.parse().ok().filter(|number: &usize| number.to_string() == text)?;
        (1..=SIDE).contains(&number).then(|| number - 1)
    };
    Some(index(row)? * SIDE + index(column)?)
}

fn value(text: &str) -> Option<&str> {
    let plain = text.chars().all(|letter| LOWER.contains(letter) || DIGITS.contains(letter));
    (plain && (1..=10).contains(&text.len())).then_some(text)
}

/// What is printed, or `None` if a command is malformed.
fn run(commands: &[String]) -> Option<Vec<String>> {
    // Each position has the number of its cell, and a copy of that cell's value.
    let mut table: Vec<(usize, Option<&str>)> = (0..SIDE * SIDE).map(|cell| (cell, None)).collect();
    let mut printed = Vec::new();
    for command in commands {
        match command.split(' ').collect::<Vec<_>>()[..] {
            ["UPDATE", r, c, new] => {
                let (cell, new) = (table[position(r, c)?].0, value(new)?);
                table
                    .iter_mut()
                    .filter(|entry| entry.0 == cell)
                    .for_each(|entry| entry.1 = Some(new));
            }
            ["UPDATE", old, new] => {
                let (old, new) = (Some(value(old)?), Some(value(new)?));
                table.iter_mut().filter(|entry| entry.1 == old).for_each(|entry| entry.1 = new);
            }
            ["MERGE", r1, c1, r2, c2] => {
                let (a, b) = (table[position(r1, c1)?], table[position(r2, c2)?]);
                let members = table.iter_mut().filter(|entry| [a.0, b.0].contains(&entry.0));
                members.for_each(|entry| *entry = (a.0, a.1.or(b.1)));
            }
            ["UNMERGE", r, c] => {
                let here = position(r, c)?;
                let (cell, kept) = table[here];
                let members = table.iter_mut().enumerate().filter(|(_, entry)| entry.0 == cell);
                members.for_each(|(own, entry)| *entry = (own, None));
                table[here].1 = kept;
            }
            ["PRINT", r, c] => printed.push(table[position(r, c)?].1.unwrap_or("EMPTY").to_owned()),
            _ => return None,
        }
    }
    Some(printed)
}

fn reference(commands: Vec<String>) -> Vec<String> {
    run(&commands).unwrap_or_default()
}

/// The commands share few positions and values, so that they affect one another.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>,) {
    let count = size.min(1000);
    let side = count.clamp(2, SIDE);
    let place = |_| format!("{} {}", rng.count(1..=side), rng.count(1..=side));
    let places: Vec<String> = (0..count / 12 + 3).map(place).collect();
    let values = rng.distinct_words(count / 50 + 3, 1..=count.min(10), &[LOWER, DIGITS].concat());
    let (place, value) = (|| rng.pick(&places), || rng.pick(&values));
    let command = |index| match if index == count { 9 } else { rng.int(0..=9) } {
        0 | 1 => format!("UPDATE {} {}", place(), value()),
        2 => format!("UPDATE {} {}", value(), value()),
        3..=5 => format!("MERGE {} {}", place(), place()),
        6 => format!("UNMERGE {}", place()),
        _ => format!("PRINT {}", place()),
    };
    ((1..=count).map(command).collect(),)
}

fn validator(commands: Vec<String>) -> bool {
    run(&commands).is_some_and(|printed| !printed.is_empty())
}
