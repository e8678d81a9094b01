use crate::kit::*;

programs!(reference, generator);

fn spelling(mut rank: i64) -> String {
    let mut letters = Vec::new();
    while rank > 0 {
        letters.push(char::from(b'a' + ((rank - 1) % 26) as u8));
        rank = (rank - 1) / 26;
    }
    letters.into_iter().rev().collect()
}

fn reference(n: i64, bans: Vec<String>) -> String {
    let rank = |word: &String| {
        word.bytes().fold(0, |rank, letter| rank * 26 + i64::from(letter - b'a' + 1))
    };
    let ranks = sorted(bans.iter().map(rank));
    spelling(ranks.into_iter().fold(n, |target, banned| target + i64::from(banned <= target)))
}

/// `size` bans that crowd round `n`, which is large if `far`; or else `scattered` ones of any length.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, Vec<String>) {
    let count = size.min(300_000);
    let span = count as i64;
    let n = match shape.as_str() {
        "" => rng.int(1..=3 * span),
        _ => rng.int(10_i64.pow(14)..=10_i64.pow(15)),
    };
    if shape == "scattered" {
        return (n, rng.distinct_words(count, 1..=11, LOWER));
    }
    let first = (n - span / 2).max(1);
    (n, rng.distinct_ints(count, first..=first + span * 3 / 2).into_iter().map(spelling).collect())
}
