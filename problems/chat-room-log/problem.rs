use crate::kit::*;

programs!(reference, generator, validator);

fn reference(record: Vec<String>) -> Vec<String> {
    let entries: Vec<Vec<&str>> = record.iter().map(|entry| entry.split(' ').collect()).collect();
    let mut names = BTreeMap::new();
    names.extend(entries.iter().filter_map(|words| Some((words[1], *words.get(2)?))));
    let message = |words: &Vec<&str>| match words[0] {
        "Enter" => Some(format!("{}님이 들어왔습니다.", names[words[1]])),
        "Leave" => Some(format!("{}님이 나갔습니다.", names[words[1]])),
        _ => None,
    };
    entries.iter().filter_map(message).collect()
}

/// `size` entries by a few users, or by a `crowd`. Ids and names come from the same words.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let count = size.min(100_000);
    let users = if shape == "crowd" { count.div_ceil(3) } else { count.isqrt() };
    let words = rng.distinct_words(users + 2, 1..=count.min(10), &[LOWER, UPPER, DIGITS].concat());
    let mut is_inside = vec![false; users];
    let entry = |_| {
        let (user, name) = (rng.count(0..=users - 1), rng.pick(&words));
        let (id, was_inside) = (&words[user], is_inside[user]);
        is_inside[user] = !was_inside || rng.chance(0.5);
        match (was_inside, is_inside[user]) {
            (false, _) => format!("Enter {id} {name}"),
            (true, true) => format!("Change {id} {name}"),
            (true, false) => format!("Leave {id}"),
        }
    };
    ((0..count).map(entry).collect(),)
}

fn validator(record: Vec<String>) -> bool {
    let fits = |word: &str| (1..=10).contains(&word.len());
    let mut inside = BTreeSet::new();
    record.iter().all(|entry| match entry.split(' ').collect::<Vec<_>>()[..] {
        ["Enter", id, name] => fits(id) && fits(name) && inside.insert(id),
        ["Change", id, name] => fits(name) && inside.contains(id),
        ["Leave", id] => inside.remove(id),
        _ => false,
    })
}
