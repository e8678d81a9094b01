use crate::kit::*;

programs!(reference, generator);

fn reference(phone_book: Vec<String>) -> bool {
    sorted(phone_book).windows(2).all(|pair| !pair[1].starts_with(&pair[0]))
}

/// `size` numbers, by default short ones. In `none` no number starts another, and in `one` just
/// one does.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let count = size.min(100_000);
    let width = count.to_string().len() + 1;
    if shape.is_empty() {
        return (rng.distinct_words(count, 1..=width + 1, DIGITS),);
    }
    let stems = rng.distinct_words(count, width..=width, DIGITS);
    let longest_tail = count.min(19 - width);
    let extended = |stem: String| stem + &rng.word(0..=longest_tail, DIGITS);
    let mut numbers: Vec<String> = stems.into_iter().map(extended).collect();
    if shape == "one" && count > 1 {
        numbers[0] = numbers[1].clone() + &rng.word(1..=20 - numbers[1].len(), DIGITS);
    }
    (rng.shuffled(numbers),)
}
