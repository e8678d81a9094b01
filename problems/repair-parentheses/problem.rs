use crate::kit::*;

programs!(reference, generator, validator);

fn reference(p: String) -> String {
    let mut depth = 0;
    let ends_part = |letter: char| {
        depth += if letter == '(' { 1 } else { -1 };
        depth == 0
    };
    let (mut front, mut back) = (String::new(), String::new());
    for part in p.split_inclusive(ends_part) {
        if part.starts_with('(') {
            front += part;
        } else {
            let swap = |letter| if letter == '(' { ')' } else { '(' };
            let inside: String = part[1..part.len() - 1].chars().map(swap).collect();
            front.push('(');
            back = format!("){inside}{back}");
        }
    }
    front + &back
}

/// `size` parentheses, shuffled all together or within `short-parts`.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let letters: Vec<char> = "()".repeat(size.clamp(2, 1000) / 2).chars().collect();
    let parts = letters.chunks(if shape == "short-parts" { 6 } else { letters.len() });
    (parts.flat_map(|part| rng.shuffled(part)).collect(),)
}

fn validator(p: String) -> bool {
    2 * p.matches('(').count() == p.len()
}
