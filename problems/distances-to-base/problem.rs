use crate::kit::*;

programs!(reference, generator);

fn reference(
    n: usize,
    roads: Vec<[usize; 2]>,
    sources: Vec<usize>,
    destination: usize,
) -> Vec<i64> {
    let mut neighbours = vec![Vec::new(); n + 1];
    for [a, b] in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut steps = vec![-1; n + 1];
    let mut queue = VecDeque::from([(destination, 0)]);
    while let Some((place, so_far)) = queue.pop_front() {
        if steps[place] < 0 {
            steps[place] = so_far;
            queue.extend(neighbours[place].iter().map(|&next| (next, so_far + 1)));
        }
    }
    sources.into_iter().map(|source| steps[source]).collect()
}

/// `size` places. The roads leave some cut off, unless they are `dense` or one `chain`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<[usize; 2]>, Vec<i64>, usize) {
    let n = size.clamp(3, 100_000);
    let edges = match shape.as_str() {
        "chain" => rng.tree(n, 1),
        "dense" => rng.graph(n, Vec::new(), 5 * n),
        _ => rng.graph(n, Vec::new(), n),
    };
    let roads: Vec<_> = edges.into_iter().map(|[a, b]| [a + 1, b + 1]).collect();
    let destination = roads[0][0];
    (n, roads, rng.distinct_ints(n.min(500), 1..=n as i64), destination)
}
