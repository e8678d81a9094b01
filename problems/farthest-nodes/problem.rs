use crate::kit::*;

programs!(reference);

fn reference(n: usize, edge: Vec<[usize; 2]>) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for [a, b] in edge {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let (mut seen, mut level) = (BTreeSet::from([1]), vec![1]);
    loop {
        let around = level.iter().flat_map(|&node| &neighbours[node]).copied();
        let next: Vec<usize> = around.filter(|&node| seen.insert(node)).collect();
        if next.is_empty() {
            return level.len();
        }
        level = next;
    }
}
