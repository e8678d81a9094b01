use crate::kit::*;

programs!(reference, generator, validator);

fn reference(expressions: Vec<String>) -> Vec<String> {
    let bases = possible_bases(&expressions);
    let restore = |entry: &String| {
        let results: BTreeSet<_> = bases.iter().filter_map(|&base| solve(entry, base)).collect();
        let certain = results.first().filter(|_| results.len() == 1);
        certain.cloned().unwrap_or_else(|| entry.replace('X', "?"))
    };
    expressions.iter().filter(|entry| entry.ends_with('X')).map(restore).collect()
}

fn possible_bases(expressions: &[String]) -> Vec<u32> {
    let holds = |entry: &String, base| {
        solve(entry, base).is_some_and(|solved| entry.ends_with('X') || solved == *entry)
    };
    (2..=9).filter(|&base| expressions.iter().all(|entry| holds(entry, base))).collect()
}

/// The entry with its true result, unless it is malformed in this base or negative.
fn solve(entry: &str, base: u32) -> Option<String> {
    let [a, sign, b, "=", result] = entry.split(' ').collect::<Vec<_>>()[..] else { return None };
    let read = |text: &str| {
        let number = u32::from_str_radix(text, base).ok()?;
        (text.len() <= 2 && written(number, base) == text).then_some(number)
    };
    let value = match sign {
        "+" => read(a)? + read(b)?,
        "-" => read(a)?.checked_sub(read(b)?)?,
        _ => return None,
    };
    (result == "X" || !result.contains('X'))
        .then(|| format!("{a} {sign} {b} = {}", written(value, base)))
}

fn written(number: u32, base: u32) -> String {
    let front = if number < base { String::new() } else { written(number / base, base) };
    format!("{front}{}", number % base)
}

/// `size` entries. Few have results, so that the base is often left open.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>,) {
    let (count, base) = (size.clamp(2, 100), rng.int(2..=9) as u32);
    let known = rng.count(0..=(count - 1).min(2));
    let entry = |index| {
        let [a, b] = [(); 2].map(|()| rng.int(0..=i64::from(base * base) - 1) as u32);
        let sign = if a >= b && rng.chance(0.7) { '-' } else { '+' };
        let open = format!("{} {sign} {} = X", written(a, base), written(b, base));
        solve(&open, base).filter(|_| index < known).unwrap_or(open)
    };
    (rng.shuffled((0..count).map(entry)),)
}

fn validator(expressions: Vec<String>) -> bool {
    expressions.iter().any(|entry| entry.ends_with('X')) && !possible_bases(&expressions).is_empty()
}
