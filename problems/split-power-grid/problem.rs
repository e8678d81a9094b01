use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: usize, wires: Vec<[usize; 2]>) -> usize {
    wires.iter().map(|&[a, b]| n.abs_diff(2 * side(&wires, a, b))).min().unwrap_or(0)
}

/// How many nodes `node` reaches without going through its neighbour `from`.
fn side(wires: &[[usize; 2]], node: usize, from: usize) -> usize {
    let neighbours = wires.iter().filter(|wire| wire.contains(&node)).map(|[a, b]| a + b - node);
    1 + neighbours.filter(|&next| next != from).map(|next| side(wires, next, node)).sum::<usize>()
}

/// A tree of `size` nodes, which may be a `path`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<[usize; 2]>) {
    let n = size.clamp(2, 100);
    let wires = rng.tree(n, if shape == "path" { 1 } else { n });
    (n, wires.into_iter().map(|[a, b]| [a.min(b) + 1, a.max(b) + 1]).collect())
}

fn validator(_n: usize, wires: Vec<[usize; 2]>) -> bool {
    wires.iter().all(|[a, b]| a < b)
}
