use crate::kit::*;

programs!(reference, generator);

fn reference(people: Vec<i64>, limit: i64) -> usize {
    let mut waiting = VecDeque::from(sorted(people));
    let mut boats = 0;
    while let Some(heaviest) = waiting.pop_back() {
        boats += 1;
        if waiting.front().is_some_and(|lightest| lightest + heaviest <= limit) {
            waiting.pop_front();
        }
    }
    boats
}

/// `size` people. In `tight` they weigh about half the limit, and in `heavy` few find a partner.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, i64) {
    let limit = rng.int(100..=240);
    let weights = match shape.as_str() {
        "tight" => limit / 2 - 5..=limit / 2 + 5,
        "heavy" => limit / 2 - 2..=limit - 1,
        _ => 40..=limit - rng.int(1..=40),
    };
    (rng.ints(size.min(50_000), weights), limit)
}
