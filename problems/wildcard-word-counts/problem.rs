use crate::kit::*;

programs!(reference, generator, validator);

fn reference(words: Vec<String>, queries: Vec<String>) -> Vec<usize> {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let forwards = sorted(words.iter().map(|word| (word.len(), word.clone())));
    let backwards = sorted(words.iter().map(|word| (word.len(), reversed(word))));
    let matches = |query: String| {
        let (index, pattern) =
            if query.ends_with('?') { (&forwards, query) } else { (&backwards, reversed(&query)) };
        let [first, last] = ["a", "z"].map(|letter| (pattern.len(), pattern.replace('?', letter)));
        index.partition_point(|word| *word <= last) - index.partition_point(|word| *word < first)
    };
    queries.into_iter().map(matches).collect()
}

/// Patterns are made from the words, so that most match. Words have few letters, or `all` letters
/// and one length, or are `long` and differ only in a short stretch.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<String>) {
    let count = size.clamp(2, if shape == "long" { 100 } else { 100_000 });
    let words = match shape.as_str() {
        "all" => rng.distinct_words(count, 6..=6, LOWER),
        "long" => {
            let base = rng.word(100 * count..=100 * count, LOWER);
            let vary = |stretch: String| {
                let at = rng.count(0..=base.len() - stretch.len());
                [&base[..at], &stretch, &base[at + stretch.len()..]].concat()
            };
            rng.distinct_words(count, 20..=20, LOWER).into_iter().map(vary).collect()
        }
        _ => rng.distinct_words(count, 1..=(count.ilog2() as usize + 1).min(10), "abyz"),
    };
    let query = |_| {
        let mut word = rng.pick(&words);
        if rng.chance(0.2) {
            word = rng.word(word.len()..=word.len(), "abyz");
        }
        let hidden = rng.count(1..=word.len());
        let from = rng.pick(&[0, word.len() - hidden]);
        word.replace_range(from..from + hidden, &"?".repeat(hidden));
        word
    };
    let queries = (0..count).map(query).collect();
    (words, queries)
}

fn validator(words: Vec<String>, queries: Vec<String>) -> bool {
    let is_pattern = |query: &String| {
        let rests = [query.trim_start_matches('?'), query.trim_end_matches('?')];
        query.contains('?') && rests.iter().any(|rest| !rest.contains('?'))
    };
    let fits = |texts: &[String]| texts.iter().map(String::len).sum::<usize>() <= 1_000_000;
    fits(&words) && fits(&queries) && queries.iter().all(is_pattern)
}
