use crate::kit::*;

programs!(reference, generator, validator);

const MOST_LEVELS: usize = 1000;

fn reference(nodeinfo: Vec<[i64; 2]>) -> [Vec<usize>; 2] {
    let mut orders = [Vec::new(), Vec::new()];
    walk(&sorted(nodeinfo.into_iter().zip(1..)), &mut orders);
    orders
}

/// `subtree` holds positions and numbers, from left to right.
fn walk(subtree: &[([i64; 2], usize)], orders: &mut [Vec<usize>; 2]) {
    let Some(root) = (0..subtree.len()).max_by_key(|&index| subtree[index].0[1]) else { return };
    orders[0].push(subtree[root].1);
    walk(&subtree[..root], orders);
    walk(&subtree[root + 1..], orders);
    orders[1].push(subtree[root].1);
}

/// In a `path` or a `deep` tree, each root is at or near one end of its subtree.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[i64; 2]>,) {
    let count = size.min(10_000);
    let xs = sorted(rng.distinct_ints(count, 0..=10 * count as i64));
    let ys = sorted(rng.distinct_ints(count.min(MOST_LEVELS), 0..=10 * count as i64));
    let reach = match shape.as_str() {
        "path" => 0,
        "deep" => 17,
        _ => count,
    };
    let (mut nodes, mut subtrees) = (Vec::new(), vec![&xs[..]]);
    for y in ys.into_iter().rev() {
        for subtree in std::mem::take(&mut subtrees) {
            let last = subtree.len() - 1;
            let offset = rng.count(0..=last.min(reach));
            let root = rng.pick(&[offset, last - offset]);
            nodes.push([subtree[root], y]);
            subtrees.extend([&subtree[..root], &subtree[root + 1..]]);
        }
        subtrees.retain(|subtree| !subtree.is_empty());
    }
    (rng.shuffled(nodes),)
}

fn validator(nodeinfo: Vec<[i64; 2]>) -> bool {
    let nodes = sorted(nodeinfo);
    let levels: BTreeSet<i64> = nodes.iter().map(|node| node[1]).collect();
    let mut subtrees = vec![&nodes[..]];
    for &y in levels.iter().rev() {
        for subtree in std::mem::take(&mut subtrees) {
            let halves: Vec<_> = subtree.split(|node| node[1] == y).collect();
            if halves.len() != 2 {
                return false;
            }
            subtrees.extend(halves.into_iter().filter(|half| !half.is_empty()));
        }
    }
    levels.len() <= MOST_LEVELS && all_distinct(nodes.iter().map(|node| node[0]))
}
