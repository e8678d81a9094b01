use crate::kit::*;

programs!(reference, generator, validator);

fn reference(sales: Vec<i64>, links: Vec<[usize; 2]>) -> i64 {
    let mut children = vec![Vec::new(); sales.len()];
    links.into_iter().for_each(|[a, b]| children[a - 1].push(b - 1));
    let mut order = vec![0];
    for index in 0..sales.len() {
        order.extend_from_slice(&children[order[index]]);
    }
    // The least cost of each subtree, without its root and with it.
    let (mut without, mut with) = (vec![0; sales.len()], sales);
    for node in order.into_iter().rev() {
        let best = |&child: &usize| with[child].min(without[child]);
        let below: i64 = children[node].iter().map(best).sum();
        let forced = children[node].iter().map(|child| with[*child] - best(child)).min();
        without[node] = below + forced.unwrap_or(0);
        with[node] += below;
    }
    with[0].min(without[0])
}

/// A bushy tree of `size` people, or else a `path`, a `star` or a `deep` tree of high costs.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, Vec<[usize; 2]>) {
    let n = size.clamp(2, 300_000);
    let labels = [vec![1], rng.shuffled(2..=n)].concat();
    let parent = |node: usize| match shape.as_str() {
        "path" => node - 1,
        "star" => 0,
        "deep" => rng.count(node.saturating_sub(n / 2000 + 2)..=node - 1),
        _ => rng.count(0..=node - 1),
    };
    let links = rng.shuffled((1..n).map(|node| [labels[parent(node)], labels[node]]));
    let costs = if shape == "deep" { 9000..=10_000 } else { 0..=(n as i64 * 2).min(10_000) };
    let mut sales = rng.ints(n, costs);
    // The root's team is not free, so that the answer is positive.
    for &person in links.iter().filter(|link| link[0] == 1).flatten() {
        sales[person - 1] = sales[person - 1].max(1);
    }
    (sales, links)
}

fn validator(sales: Vec<i64>, links: Vec<[usize; 2]>) -> bool {
    let rooted = sorted(links.iter().map(|link| link[1])).into_iter().eq(2..=sales.len());
    rooted && reference(sales, links) > 0
}
