use crate::kit::*;

programs!(reference, generator, validator);

fn reference(k: usize, num: Vec<i64>, links: Vec<[i64; 2]>) -> i64 {
    let order = top_down(&links);
    let groups = |limit| {
        let (mut carried, mut groups) = (num.clone(), 1);
        for &node in order.iter().rev() {
            for weight in sorted(children(links[node]).map(|child| carried[child])) {
                if carried[node] + weight <= limit {
                    carried[node] += weight;
                } else {
                    groups += 1;
                }
            }
        }
        groups
    };
    let (mut low, mut high) = (num.iter().copied().fold(0, i64::max), num.iter().sum());
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if groups(middle) <= k { (low, middle) } else { (middle + 1, high) };
    }
    low
}

fn children(link: [i64; 2]) -> impl Iterator<Item = usize> {
    link.into_iter().filter_map(|child| child.try_into().ok())
}

/// The first node that is nobody's child, and all below it. No node may be a child twice.
fn top_down(links: &[[i64; 2]]) -> Vec<usize> {
    let below: BTreeSet<_> = links.iter().copied().flat_map(children).collect();
    let mut stack = Vec::from_iter((0..links.len()).find(|node| !below.contains(node)));
    let mut order = Vec::new();
    while let Some(node) = stack.pop() {
        order.push(node);
        stack.extend(children(links[node]));
    }
    order
}

/// `size` nodes, which may form one `chain`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<i64>, Vec<[i64; 2]>) {
    let count = size.min(10_000);
    let (mut links, mut vacancies) = (vec![[-1; 2]; count], Vec::<(usize, usize)>::new());
    for node in rng.shuffled(0..count) {
        if !vacancies.is_empty() {
            let (parent, side) = vacancies.swap_remove(rng.count(0..=vacancies.len() - 1));
            links[parent][side] = node as i64;
        }
        if shape == "chain" {
            vacancies.clear();
        }
        vacancies.extend([(node, 0), (node, 1)]);
    }
    let k = rng.count(count.min(2)..=(2 * count.isqrt()).min(count));
    (k, rng.ints(count, 1..=count as i64), links)
}

fn validator(_k: usize, _num: Vec<i64>, links: Vec<[i64; 2]>) -> bool {
    all_distinct(links.iter().copied().flat_map(children)) && top_down(&links).len() == links.len()
}
