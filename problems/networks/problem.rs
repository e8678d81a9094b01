use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: usize, computers: Vec<Vec<i64>>) -> usize {
    let mut unseen: BTreeSet<usize> = (0..n).collect();
    let mut networks = 0;
    while let Some(first) = unseen.pop_first() {
        networks += 1;
        let mut reached = vec![first];
        while let Some(from) = reached.pop() {
            reached.extend((0..n).filter(|to| computers[from][*to] == 1 && unseen.remove(to)));
        }
    }
    networks
}

/// `size` computers with a few random links, or with none, all, or one `chain` of them.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<Vec<usize>>) {
    let n = size.min(200);
    let links = match shape.as_str() {
        "chain" => rng.tree(n, 1),
        "isolated" => Vec::new(),
        "complete" => rng.graph(n, Vec::new(), n * n),
        _ => rng.graph(n, Vec::new(), rng.count(n / 3..=n)),
    };
    let mut computers = vec![vec![0; n]; n];
    for [a, b] in links.into_iter().chain((0..n).map(|own| [own, own])) {
        (computers[a][b], computers[b][a]) = (1, 1);
    }
    (n, computers)
}

fn validator(n: usize, computers: Vec<Vec<i64>>) -> bool {
    (0..n).all(|a| computers[a][a] == 1 && (0..a).all(|b| computers[a][b] == computers[b][a]))
}
