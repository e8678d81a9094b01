use crate::kit::*;

programs!(reference, generator, validator);

const AIRPORTS: [&str; 10] = ["AAA", "AAB", "ABA", "BBB", "ICA", "ICZ", "JJJ", "NCI", "ZZA", "ZZZ"];

fn reference(tickets: Vec<[String; 2]>) -> Vec<String> {
    route("ICN", &sorted(tickets)).unwrap_or_default()
}

/// The first, in the order of the tickets, that uses them all.
fn route(airport: &str, tickets: &[[String; 2]]) -> Option<Vec<String>> {
    let through =
        |at: usize| route(&tickets[at][1], &[&tickets[..at], &tickets[at + 1..]].concat());
    let mut flights = (0..tickets.len()).filter(|&at| tickets[at][0] == airport);
    let rest = if tickets.is_empty() { Vec::new() } else { flights.find_map(through)? };
    Some([vec![airport.to_owned()], rest].concat())
}

/// `size` tickets, cut from a walk among a few airports; with `no-return` none is visited twice.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[&'static str; 2]>,) {
    let flights = size.clamp(2, 10);
    let fresh = if shape == "no-return" { flights } else { rng.count(2..=2 + flights / 4) };
    let mut walk = [vec!["ICN"], rng.sample(&AIRPORTS, fresh)].concat();
    while walk.len() <= flights {
        let (at, airport) = (rng.count(1..=walk.len()), rng.pick(&walk));
        if walk[at - 1] != airport && walk.get(at) != Some(&airport) {
            walk.insert(at, airport);
        }
    }
    (rng.shuffled(walk.windows(2).map(|flight| [flight[0], flight[1]])),)
}

fn validator(tickets: Vec<[String; 2]>) -> bool {
    tally(tickets.iter().flatten()).len() >= 3
        && tickets.iter().all(|[from, to]| from != to)
        && route("ICN", &tickets).is_some()
}
