use crate::kit::*;

programs!(reference, generator);

fn reference(cache_size: usize, cities: Vec<String>) -> usize {
    let mut newest_first: VecDeque<String> = VecDeque::new();
    let cost = |city: String| {
        let found = newest_first.iter().position(|cached| city.eq_ignore_ascii_case(cached));
        let is_hit = found.and_then(|at| newest_first.remove(at)).is_some();
        newest_first.push_front(city);
        newest_first.truncate(cache_size);
        if is_hit { 1 } else { 5 }
    };
    cities.into_iter().map(cost).sum()
}

/// `size` lookups, in mixed case, of a few more names than the cache holds: 30 in `largest`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<String>) {
    let cache_size = if shape == "largest" { 30 } else { rng.count(0..=(size / 3).min(30)) };
    let names = rng.distinct_words(cache_size * 3 / 2 + 2, 1..=size.min(20), LOWER);
    let lookup = |_| {
        let mut name = rng.pick(&names);
        let capitals = rng.pick(&[0, 1, name.len()]);
        name[..capitals].make_ascii_uppercase();
        name
    };
    (cache_size, (0..size.min(100_000)).map(lookup).collect())
}
