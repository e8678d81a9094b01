use crate::kit::*;

programs!(reference, generator, validator);

fn totals<'a>(genres: &'a [String], plays: &[i64]) -> BTreeMap<&'a String, i64> {
    let mut totals = BTreeMap::new();
    genres.iter().zip(plays).for_each(|(genre, count)| *totals.entry(genre).or_default() += count);
    totals
}

fn reference(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let totals = totals(&genres, &plays);
    let mut songs: Vec<usize> = (0..genres.len()).collect();
    songs.sort_by_key(|&song| Reverse((totals[&genres[song]], plays[song])));
    let by_genre = songs.chunk_by(|&a, &b| genres[a] == genres[b]);
    by_genre.flat_map(|songs| songs.iter().take(2).copied()).collect()
}

/// `size` songs. With `ties` they share a few numbers of plays.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<i64>) {
    let count = size.min(10_000);
    let names = rng.distinct_words(count.isqrt().min(99), 1..=8, LOWER);
    let genres: Vec<_> = (0..count).map(|_| rng.pick(&names)).collect();
    loop {
        let plays = match shape.as_str() {
            "ties" => {
                let few = rng.ints(4, 1..=100_000);
                (0..count).map(|_| rng.pick(&few)).collect()
            }
            _ => rng.ints(count, 1..=10 * count as i64),
        };
        if all_distinct(totals(&genres, &plays).values()) {
            return (genres, plays);
        }
    }
}

fn validator(genres: Vec<String>, plays: Vec<i64>) -> bool {
    let totals = totals(&genres, &plays);
    totals.len() < 100 && all_distinct(totals.values())
}
