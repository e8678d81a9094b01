use crate::kit::*;

programs!(reference, generator);

fn reference(gems: Vec<String>) -> [usize; 2] {
    let kinds = tally(&gems).len();
    // Where each name was last seen. A full range that ends here starts at the earliest of them.
    let (mut latest, mut places) = (BTreeMap::new(), BTreeSet::new());
    let mut best = [1, gems.len()];
    for (last, gem) in (1..).zip(&gems) {
        places.remove(&latest.insert(gem, last).unwrap_or(0));
        places.insert(last);
        let first = places.first().copied().unwrap_or(last);
        if places.len() == kinds && last - first < best[1] - best[0] {
            best = [first, last];
        }
    }
    best
}

/// `size` gems of a few kinds or of `many`. With `rare`, two more kinds occur once each.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let count = size.min(100_000);
    let names = match shape.as_str() {
        "many" => rng.distinct_words(count.div_ceil(10), 1..=10, UPPER),
        _ => rng.distinct_words(count.isqrt() + 1, 1..=3, UPPER),
    };
    let mut gems: Vec<String> = (0..count).map(|_| rng.pick(&names)).collect();
    if shape == "rare" {
        (gems[count / 5], gems[count * 4 / 5]) = ("EARLY".to_owned(), "LATE".to_owned());
    }
    (gems,)
}
