use crate::kit::*;

programs!(reference, generator, validator);

fn reference(info: Vec<usize>, edges: Vec<[usize; 2]>) -> usize {
    let wolves: usize = info.iter().enumerate().map(|(node, animal)| animal << node).sum();
    let sheep_in = |visited: usize| (visited & !wolves).count_ones();
    let (mut pending, mut most) = (BTreeSet::from([1_usize]), 0);
    while let Some(visited) = pending.pop_first() {
        if 2 * sheep_in(visited) > visited.count_ones() {
            most = most.max(sheep_in(visited));
            let has = |node: usize| visited & (1 << node) != 0;
            let open = edges.iter().filter(|&&[parent, child]| has(parent) && !has(child));
            pending.extend(open.map(|[_, child]| visited | (1 << child)));
        }
    }
    most as usize
}

/// `size` nodes in a narrow tree, which has few orders of visits. The first two hold sheep.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<usize>, Vec<[usize; 2]>) {
    let count = size.clamp(2, 17);
    let (mut info, mut edges, mut vacancies) = (vec![0; count], Vec::new(), vec![0, 0]);
    for child in rng.shuffled(1..count) {
        let recent = vacancies.len().saturating_sub(4)..=vacancies.len() - 1;
        info[child] = usize::from(!edges.is_empty() && rng.chance(0.55));
        edges.push([vacancies.remove(rng.count(recent)), child]);
        vacancies.extend([child, child]);
    }
    (info, rng.shuffled(edges))
}

fn validator(info: Vec<usize>, edges: Vec<[usize; 2]>) -> bool {
    info[0] == 0
        && sorted(edges.iter().map(|edge| edge[1])).into_iter().eq(1..info.len())
        && tally(edges.iter().map(|edge| edge[0])).values().all(|&children| children <= 2)
}
