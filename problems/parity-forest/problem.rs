use crate::kit::*;

programs!(reference, generator, validator);

/// For each node, one that stands for its tree. `None` if the edges make a cycle.
fn trees(nodes: &[usize], edges: &[[usize; 2]]) -> Option<Vec<usize>> {
    let mut groups = Groups::new(nodes.iter().max()? + 1);
    let is_forest = edges.iter().all(|&[a, b]| groups.join(a, b));
    is_forest.then(|| nodes.iter().map(|&node| groups.leader(node)).collect())
}

fn reference(nodes: Vec<usize>, edges: Vec<[usize; 2]>) -> [usize; 2] {
    let degrees = tally(edges.concat());
    let parities = nodes.iter().map(|node| (node + degrees.get(node).unwrap_or(&0)) % 2);
    let counts = tally(parities.zip(trees(&nodes, &edges).unwrap_or_default()));
    [0, 1]
        .map(|parity| counts.iter().filter(|(key, count)| key.0 == parity && **count == 1).count())
}

/// `size` nodes in small trees, or in one `path` or `bush` that is numbered to count.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<usize>, Vec<[usize; 2]>) {
    let n = size.clamp(2, 400_000);
    let mut edges = rng.tree(n, if shape == "path" { 1 } else { n });
    let mut nodes = rng.shuffled(1..=n);
    if shape.is_empty() {
        edges.truncate(n * 3 / 5);
    } else {
        let (degrees, flip) = (tally(edges.concat()), rng.count(0..=1));
        for (node, degree) in degrees {
            let children = degree - usize::from(node != 0);
            nodes[node] = 2 * nodes[node] + (children + flip) % 2;
        }
    }
    let edges = edges.into_iter().map(|edge| edge.map(|node| nodes[node])).collect();
    (rng.shuffled(nodes), edges)
}

fn validator(nodes: Vec<usize>, edges: Vec<[usize; 2]>) -> bool {
    trees(&nodes, &edges).is_some()
}
