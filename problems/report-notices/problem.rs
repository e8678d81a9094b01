use crate::kit::*;

programs!(reference, generator, validator);

fn reference(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    let pairs: BTreeSet<_> = report.iter().filter_map(|line| line.split_once(' ')).collect();
    let reporters = tally(pairs.iter().map(|(_, to)| *to));
    let upheld = pairs.iter().filter(|(_, to)| reporters[to] >= k);
    let notices = tally(upheld.map(|(from, _)| *from));
    id_list.iter().map(|id| notices.get(id.as_str()).copied().unwrap_or(0)).collect()
}

/// `size` reports, and a `k` that some user just reaches. There are few enough users for reports to
/// repeat, except in a `crowd`, which has fewer reports instead.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<String>, usize) {
    let (users, count) = match shape.as_str() {
        "crowd" => (size.clamp(2, 1000), size.min(10_000)),
        _ => ((size.isqrt() + 2).min(210), size.min(200_000)),
    };
    let ids = rng.distinct_words(users, 1..=users.min(10), LOWER);
    let pair = |_| {
        let from = rng.count(0..=users - 1);
        (from, (from + rng.count(1..=users - 1)) % users)
    };
    let pairs: Vec<_> = (0..count).map(pair).collect();
    let reporters = tally(BTreeSet::from_iter(&pairs).into_iter().map(|(_, to)| to));
    let k = reporters[&pairs[0].1].min(200);
    let report = pairs.iter().map(|&(from, to)| format!("{} {}", ids[from], ids[to])).collect();
    (ids, report, k)
}

fn validator(id_list: Vec<String>, report: Vec<String>, _k: usize) -> bool {
    let ids: BTreeSet<&str> = id_list.iter().map(String::as_str).collect();
    let is_valid = |(from, to)| from != to && ids.contains(from) && ids.contains(to);
    report.iter().all(|line| line.split_once(' ').is_some_and(is_valid))
}
