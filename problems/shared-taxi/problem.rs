use crate::kit::*;

programs!(reference, generator, validator);

/// Two places and the fare between them.
type Road = [usize; 3];

const UNREACHED: usize = 1 << 40;

fn reference(n: usize, s: usize, a: usize, b: usize, fares: Vec<Road>) -> usize {
    let costs = [s, a, b].map(|start| cheapest(n, start, &fares));
    (1..=n).map(|parting| costs.iter().map(|from| from[parting]).sum()).fold(UNREACHED, usize::min)
}

/// Bellman-Ford.
fn cheapest(n: usize, start: usize, fares: &[Road]) -> Vec<usize> {
    let (mut costs, mut before) = (vec![UNREACHED; n + 1], Vec::new());
    costs[start] = 0;
    while costs != before {
        before.clone_from(&costs);
        for &[c, d, fare] in fares {
            costs[c] = costs[c].min(costs[d] + fare);
            costs[d] = costs[d].min(costs[c] + fare);
        }
    }
    costs
}

/// `size` places with a few roads and some left out, or with all roads (`dense`), or on one `line`
/// of the highest fares with the start at its end.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize, usize, usize, Vec<Road>) {
    let n = size.clamp(3, 200);
    let (places, joined) = (rng.shuffled(1..=n), (n - n / 8).max(3));
    let (roads, least) = match shape.as_str() {
        "line" => ((2..n).map(|at| [at - 1, at]).chain([[n - 1, 0]]).collect(), 100_000),
        "dense" => (rng.graph(n, Vec::new(), n * n), 1),
        _ => (rng.graph(joined, rng.tree(joined, 3), joined + joined / 4), 1),
    };
    let road = |[c, d]: [usize; 2]| [places[c], places[d], rng.count(least..=100_000)];
    (n, places[0], places[1], places[2], roads.into_iter().map(road).collect())
}

fn validator(n: usize, s: usize, a: usize, b: usize, fares: Vec<Road>) -> bool {
    all_distinct([s, a, b]) && reference(n, s, a, b, fares) < UNREACHED
}
