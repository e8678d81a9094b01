use crate::kit::*;

programs!(reference, generator, validator);

fn reference(message: String, spoiler_ranges: Vec<[usize; 2]>) -> usize {
    let mut always_hidden = BTreeMap::new();
    let mut start = 0;
    for word in message.split(' ') {
        let next = spoiler_ranges.partition_point(|range| range[1] < start);
        let is_hidden = spoiler_ranges.get(next).is_some_and(|range| range[0] < start + word.len());
        *always_hidden.entry(word).or_insert(true) &= is_hidden;
        start += word.len() + 1;
    }
    always_hidden.into_values().filter(|&hidden| hidden).count()
}

/// About `size` characters of words that come a few times each.
fn generator(rng: Rng, size: usize, _shape: String) -> (String, Vec<[i64; 2]>) {
    let length = size.min(20_000);
    let known = rng.distinct_words(length / 10 + 1, 1..=6, "abcxyz019");
    let mut message = (0..length / 4 + 1).map(|_| rng.pick(&known)).collect::<Vec<_>>().join(" ");
    message.truncate(length);
    let message = message.trim_end();
    let end = message.len() as i64;
    let cuts = sorted(rng.distinct_ints(2 * (length / 20 + 1).min(1000), 0..=end));
    (message.into(), cuts.chunks_exact(2).map(|pair| [pair[0], pair[1] - 1]).collect())
}

fn validator(message: String, ranges: Vec<[usize; 2]>) -> bool {
    let is_spaced = message.split(' ').all(|word| !word.is_empty());
    let are_apart = ranges.windows(2).all(|pair| pair[0][1] < pair[1][0]);
    is_spaced && are_apart && ranges.iter().all(|[start, end]| start <= end)
}
