use crate::kit::*;

programs!(reference, generator, validator);

fn reference(
    n: usize,
    paths: Vec<[usize; 3]>,
    gates: Vec<usize>,
    summits: Vec<usize>,
) -> [usize; 2] {
    let mut trails = vec![Vec::new(); n + 1];
    for [i, j, w] in paths {
        trails[i].push(Reverse((w, j)));
        trails[j].push(Reverse((w, i)));
    }
    // A summit is a dead end.
    summits.iter().for_each(|&summit| trails[summit].clear());
    let mut least = vec![usize::MAX; n + 1];
    let mut frontier: BinaryHeap<_> = gates.into_iter().map(|gate| Reverse((0, gate))).collect();
    let mut intensity = 0;
    while let Some(Reverse((w, point))) = frontier.pop() {
        intensity = intensity.max(w);
        least[point] = least[point].min(intensity);
        frontier.extend(trails[point].drain(..));
    }
    let best = summits.into_iter().min_by_key(|&summit| (least[summit], summit)).unwrap_or(1);
    [best, least[best]]
}

/// `size` points, with few gates and summits and many ties. Or they are `crowded` with both, or
/// form a `chain` with one of each.
fn generator(
    rng: Rng,
    size: usize,
    shape: String,
) -> (usize, Vec<[usize; 3]>, Vec<usize>, Vec<usize>) {
    let n = size.clamp(2, 50_000);
    let (reach, count, each, longest) = match shape.as_str() {
        "chain" => (1, 0, 1, 10_000_000),
        "crowded" => (n, 2 * n, n.div_ceil(4), 10_000_000),
        _ => (3, n * 3 / 2, n.ilog2().div_ceil(2) as usize, n.min(50)),
    };
    let edges = rng.graph(n, rng.tree(n, reach), count);
    let trail = |[a, b]: [usize; 2]| [a.min(b) + 1, a.max(b) + 1, rng.count(1..=longest)];
    let points = rng.shuffled(1..=n);
    (
        n,
        edges.into_iter().map(trail).collect(),
        points[..each].to_vec(),
        points[n - each..].to_vec(),
    )
}

fn validator(_n: usize, paths: Vec<[usize; 3]>, gates: Vec<usize>, summits: Vec<usize>) -> bool {
    paths.iter().all(|[i, j, _]| i < j) && all_distinct([gates, summits].concat())
}
