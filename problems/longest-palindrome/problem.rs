use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> usize {
    let (letters, mut longest) = (s.as_bytes(), 0);
    let is_palindrome = |part: &[u8]| part.iter().eq(part.iter().rev());
    for end in 1..=letters.len() {
        // One more letter makes the longest at most two longer.
        let mut lengths = (longest + 1..=end.min(longest + 2)).rev();
        longest =
            lengths.find(|length| is_palindrome(&letters[end - length..end])).unwrap_or(longest);
    }
    longest
}

/// `size` letters, of which a random stretch is mirrored.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let count = size.min(2500);
    let mut letters: Vec<char> = rng.word(count..=count, "abc").chars().collect();
    let (first, last) = (rng.count(0..=count / 3), rng.count(count / 2..=count - 1));
    (first..=last).for_each(|index| letters[first + last - index] = letters[index]);
    (letters.into_iter().collect(),)
}
