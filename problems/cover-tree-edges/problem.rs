use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, lighthouse: Vec<[usize; 2]>) -> usize {
    let mut adjacent = vec![Vec::new(); n + 1];
    for [a, b] in lighthouse {
        adjacent[a].push(b);
        adjacent[b].push(a);
    }
    let mut order = vec![(1, 0)];
    for index in 0..n {
        let (node, parent) = order[index];
        order.extend(
            adjacent[node].iter().filter(|&&next| next != parent).map(|&next| (next, node)),
        );
    }
    // The fewest in each subtree, without its root and with it.
    let (mut without, mut with) = (vec![0; n + 1], vec![1; n + 1]);
    for (node, parent) in order.into_iter().rev() {
        without[parent] += with[node];
        with[parent] += with[node].min(without[node]);
    }
    with[1].min(without[1])
}

/// A bushy tree of `size` nodes, or else a `path`, a `deep` tree or a `star`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<[usize; 2]>) {
    let n = size.clamp(2, 100_000);
    let edges = match shape.as_str() {
        "path" => rng.tree(n, 1),
        "deep" => rng.tree(n, n / 2000 + 2),
        "star" => rng.shuffled((0..n - 1).map(|leaf| [leaf, n - 1])),
        _ => rng.tree(n, n),
    };
    (n, edges.into_iter().map(|edge| edge.map(|node| node + 1)).collect())
}
