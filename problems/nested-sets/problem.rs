use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String) -> Vec<i64> {
    list_of(&s).unwrap_or_default()
}

/// `None` unless `s` is written as the statement says.
fn list_of(s: &str) -> Option<Vec<i64>> {
    let number = |text: &str| text.parse().ok().filter(|_| !text.starts_with('0'));
    let sets = s.strip_prefix("{{")?.strip_suffix("}}")?.split("},{");
    let mut sets: Vec<Vec<i64>> =
        sets.map(|set| set.split(',').map(number).collect()).collect::<Option<_>>()?;
    sets.sort_by_key(Vec::len);
    let (mut list, mut seen) = (Vec::new(), BTreeSet::new());
    for set in sets {
        list.push(*set.iter().find(|number| seen.insert(**number))?);
        if !sorted(set).iter().eq(&seen) {
            return None;
        }
    }
    Some(list)
}

/// A list of `size` numbers, which may be `small`.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let count = size.min(500);
    let list = rng.distinct_ints(count, 1..=if shape == "small" { count as i64 } else { 100_000 });
    let set = |length| rng.shuffled(list[..length].iter().map(i64::to_string)).join(",");
    (["{{", &rng.shuffled((1..=count).map(set)).join("},{"), "}}"].concat(),)
}

fn validator(s: String) -> bool {
    list_of(&s)
        .is_some_and(|list| list.len() <= 500 && list.iter().all(|&number| number <= 100_000))
}
