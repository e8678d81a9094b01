use crate::kit::*;

programs!(reference, generator, validator);

/// Two nodes and a type.
type Pipe = [usize; 3];

fn reference(_n: usize, infection: usize, edges: Vec<Pipe>, k: usize) -> usize {
    // From the source outwards, so that one pass spreads all the way.
    let (mut outward, mut stack) = (Vec::new(), vec![(infection, 0)]);
    while let Some((node, from)) = stack.pop() {
        for &[x, y, kind] in &edges {
            if (x == node && y != from) || (y == node && x != from) {
                outward.push([node, x + y - node, kind]);
                stack.push((x + y - node, node));
            }
        }
    }
    most_infected(&outward, 1 << infection, k, 0)
}

fn most_infected(outward: &[Pipe], infected: u128, moves: usize, last: usize) -> usize {
    let after = |open| {
        let pipes = outward.iter().filter(|pipe| pipe[2] == open);
        let spread = pipes.fold(infected, |set, [from, to, _]| set | (((set >> from) & 1) << to));
        most_infected(outward, spread, moves - 1, open)
    };
    let choices = (1..=3).filter(|&open| moves > 0 && open != last);
    choices.map(after).fold(infected.count_ones() as usize, usize::max)
}

/// A deep tree of `size` nodes, or a `path`, with seldom enough moves to infect it all.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize, Vec<Pipe>, usize) {
    let n = size.clamp(2, 100);
    let pipe = |[a, b]: [usize; 2]| [a.min(b) + 1, a.max(b) + 1, rng.count(1..=3)];
    let edges = rng.tree(n, if shape == "path" { 1 } else { 2 + n / 8 }).into_iter().map(pipe);
    (n, rng.count(1..=n), edges.collect(), rng.count(1 + n / 14..=(2 + n / 6).min(10)))
}

fn validator(_n: usize, _infection: usize, edges: Vec<Pipe>, _k: usize) -> bool {
    edges.iter().all(|[x, y, _]| x < y)
}
