use crate::kit::*;

programs!(reference, generator, validator);

fn reference(participant: Vec<String>, completion: Vec<String>) -> String {
    let everyone = tally(participant.into_iter().chain(completion));
    everyone.into_iter().filter(|(_, count)| count % 2 == 1).map(|(name, _)| name).collect()
}

/// `size` runners, who by default share a few short names. In `namesakes` each name occurs twice,
/// and in `common-prefix` names of full length differ only at the end.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<String>) {
    let count = size.min(100_000);
    let names = match shape.as_str() {
        "distinct" => rng.distinct_words(count, 1..=20, LOWER),
        "namesakes" => rng.distinct_words(count.div_ceil(2), 1..=20, LOWER),
        "common-prefix" => {
            let endings = rng.distinct_words(count, 5..=5, LOWER);
            endings.iter().map(|ending| format!("{ending:a>20}")).collect()
        }
        _ => rng.distinct_words(rng.count(1..=count), 1..=count.min(4), LOWER),
    };
    let participant = rng.shuffled(names.iter().cycle().take(count).cloned());
    let completion = rng.sample(&participant, count - 1);
    (participant, completion)
}

fn validator(participant: Vec<String>, completion: Vec<String>) -> bool {
    let started = tally(participant);
    tally(completion).iter().all(|(name, count)| started.get(name) >= Some(count))
}
