use crate::kit::*;

programs!(reference, generator, validator);

fn reference(plans: Vec<[String; 3]>) -> Vec<String> {
    let task = |[name, start, playtime]: [String; 3]| {
        Some((minutes(&start)?, (name, playtime.parse::<i64>().ok()?)))
    };
    let mut starting: BTreeMap<_, _> = plans.into_iter().filter_map(task).collect();
    let (mut unfinished, mut finished) = (Vec::new(), Vec::new());
    for minute in 0..24 * 60 {
        unfinished.extend(starting.remove(&minute));
        match unfinished.pop() {
            Some((name, 1)) => finished.push(name),
            Some((name, left)) => unfinished.push((name, left - 1)),
            None => {}
        }
    }
    finished.extend(unfinished.into_iter().rev().map(|(name, _)| name));
    finished
}

/// Tasks about as long as the gaps between them, or else `long` ones that pile up.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[String; 3]>,) {
    let count = size.clamp(3, 1000);
    let span = (count as i64 * rng.pick(&[3, 10, 50])).min(24 * 60);
    let first = rng.int(0..=24 * 60 - span);
    let longest = if shape == "long" { 100 } else { 2 * span / count as i64 };
    let names = rng.distinct_words(count, 2..=count.min(10), LOWER);
    let starts = rng.distinct_ints(count, first..=first + span - 1);
    let plan = |(name, start)| [name, clock(start), rng.int(1..=longest).to_string()];
    (names.into_iter().zip(starts).map(plan).collect(),)
}

fn validator(plans: Vec<[String; 3]>) -> bool {
    let is_playtime = |text: &str| !text.starts_with('0') && matches!(text.parse(), Ok(1..=100));
    plans.iter().all(|[_, start, playtime]| minutes(start).is_some() && is_playtime(playtime))
        && all_distinct(plans.iter().map(|[name, ..]| name))
        && all_distinct(plans.iter().map(|[_, start, _]| start))
}
