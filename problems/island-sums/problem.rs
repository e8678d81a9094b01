use crate::kit::*;

programs!(reference, generator);

fn reference(maps: Vec<String>) -> Vec<i64> {
    let land = ('1'..='9').flat_map(|digit| cells_of(&maps, digit));
    let mut unseen: BTreeSet<Cell> = land.collect();
    let mut sums = Vec::new();
    while let Some(first) = unseen.pop_first() {
        let (mut reached, mut sum) = (vec![first], 0);
        while let Some((r, c)) = reached.pop() {
            sum += i64::from(maps[r].as_bytes()[c] - b'0');
            let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            reached.extend(around.into_iter().filter(|cell| unseen.remove(cell)));
        }
        sums.push(sum);
    }
    if sums.is_empty() { vec![-1] } else { sorted(sums) }
}

/// `size` rows, about half water, or a square that is all `land`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let height = size.clamp(3, 100);
    let (width, cells) = match shape.as_str() {
        "land" => (height, "9"),
        _ => (rng.count((height / 2).max(3)..=(height + 3).min(100)), "XXXXXXXX123456789"),
    };
    ((0..height).map(|_| rng.word(width..=width, cells)).collect(),)
}
