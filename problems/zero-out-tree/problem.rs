use crate::kit::*;

programs!(reference, generator);

const MOST: i64 = 1_000_000;

fn reference(mut a: Vec<i64>, edges: Vec<[usize; 2]>) -> i64 {
    let mut adjacent = vec![Vec::new(); a.len()];
    for [u, v] in edges {
        adjacent[u].push(v);
        adjacent[v].push(u);
    }
    let (mut stack, mut downwards) = (vec![(0, 0)], Vec::new());
    while let Some((node, parent)) = stack.pop() {
        downwards.push((node, parent));
        stack.extend(
            adjacent[node].iter().filter(|&&next| next != parent).map(|&next| (next, node)),
        );
    }
    let mut moves = 0;
    for &(node, parent) in downwards[1..].iter().rev() {
        moves += a[node].abs();
        a[parent] += a[node];
    }
    if a[0] == 0 { moves } else { -1 }
}

/// A bush, a `path` or a `star` whose values add up to 0. `poles` is a path with the positive values
/// at one end, and the total of `wrapping` is 0 only in 32 bits.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, Vec<[usize; 2]>) {
    let count = size.clamp(2, 300_000);
    let most = (count as i64).pow(2).min(MOST);
    let mut a = rng.ints(count, -most..=most);
    let total = if shape == "wrapping" { 1 << 32 } else { 0 };
    let mut excess = a.iter().sum::<i64>() - total;
    for value in &mut a {
        let corrected = (*value - excess).clamp(-most, most);
        excess -= *value - corrected;
        *value = corrected;
    }
    let edges = match shape.as_str() {
        "star" => rng.shuffled((1..count).map(|node| [count - 1, node - 1])),
        "poles" => {
            a.sort_unstable();
            rng.shuffled((1..count).map(|node| [node - 1, node]))
        }
        "path" => rng.tree(count, 1),
        _ => rng.tree(count, count),
    };
    (a, edges)
}
