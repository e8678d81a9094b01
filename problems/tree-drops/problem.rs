use crate::kit::*;

programs!(reference, generator, validator);

fn reference(edges: Vec<[usize; 2]>, target: Vec<i64>) -> Vec<i64> {
    let (mut lacking, mut leaves) = (target.clone(), Vec::new());
    let mut landings = landings(&edges);
    while lacking.iter().any(|&lack| lack > 0) {
        let leaf = landings.next().unwrap_or(0);
        leaves.push(leaf);
        lacking[leaf] -= 3;
        // Even a 1 in place of every 3 would be too much.
        if lacking[leaf] < -2 * target[leaf] {
            return vec![-1];
        }
    }
    // Every drop is a 3 so far, and the earliest give back the excess.
    let lowered = |leaf: usize| {
        let excess = (-lacking[leaf]).min(2);
        lacking[leaf] += excess;
        3 - excess
    };
    leaves.into_iter().map(lowered).collect()
}

/// The leaf that each drop reaches, counting nodes from 0.
fn landings(edges: &[[usize; 2]]) -> impl Iterator<Item = usize> + use<> {
    let mut children = vec![Vec::new(); edges.len() + 1];
    sorted(edges).into_iter().for_each(|[parent, child]| children[parent - 1].push(child - 1));
    (0..).map(move |mut turn: usize| {
        let mut node = 0;
        while let count @ 1.. = children[node].len() {
            (node, turn) = (children[node][turn % count], turn / count);
        }
        node
    })
}

/// `size` nodes, which may form a `star` or be `deep`. The targets come from real drops, and one
/// may then be `spoiled`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[usize; 2]>, Vec<i64>) {
    let nodes = size.clamp(2, 101);
    let labels = [vec![1], rng.shuffled(2..=nodes)].concat();
    let parent = |node: usize| match shape.as_str() {
        "star" => 0,
        "deep" => rng.count(node.saturating_sub(3)..=node - 1),
        _ => rng.count(0..=node / 2),
    };
    let edges = rng.shuffled((1..nodes).map(|node| [labels[parent(node)], labels[node]]));
    let mut target = vec![0; nodes];
    for leaf in landings(&edges).take(rng.count(nodes..=nodes * nodes)) {
        if target[leaf] > 97 {
            break;
        }
        target[leaf] += rng.int(1..=3);
    }
    if shape == "spoiled" {
        target[labels[nodes - 1] - 1] = rng.int(1..=100);
    }
    (edges, target)
}

fn validator(edges: Vec<[usize; 2]>, target: Vec<i64>) -> bool {
    all_distinct(edges.iter().map(|edge| edge[1]).chain([1]))
        && edges.iter().all(|edge| target[edge[0] - 1] == 0)
        && target.iter().any(|&sum| sum > 0)
}
