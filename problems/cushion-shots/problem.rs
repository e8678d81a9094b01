use crate::kit::*;

programs!(reference, generator, validator);

fn reference(m: i64, n: i64, x: i64, y: i64, balls: Vec<[i64; 2]>) -> Vec<i64> {
    let shortest = |[a, b]: [i64; 2]| {
        // For each wall: how far from it the start and the target are, and how far apart along it.
        let walls = [(x, a, y - b), (m - x, m - a, y - b), (y, b, x - a), (n - y, n - b, x - a)];
        let open = walls.into_iter().filter(|&(start, target, along)| along != 0 || start < target);
        open.map(|(start, target, along)| (start + target).pow(2) + along.pow(2)).min()
    };
    balls.into_iter().filter_map(shortest).collect()
}

/// `size` targets on a table with sides up to that, many of them in line with the start.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64, i64, i64, Vec<[i64; 2]>) {
    let most = size.clamp(3, 1000);
    let [m, n] = [(); 2].map(|()| rng.count((most / 2).max(3)..=most) as i64);
    let (x, y) = (rng.int(1..=m - 1), rng.int(1..=n - 1));
    let place = |start, side: i64| if rng.chance(0.3) { start } else { rng.int(1..=side - 1) };
    let targets = std::iter::repeat_with(|| [place(x, m), place(y, n)]);
    (m, n, x, y, targets.filter(|&target| target != [x, y]).take(most).collect())
}

fn validator(_m: i64, _n: i64, x: i64, y: i64, balls: Vec<[i64; 2]>) -> bool {
    !balls.contains(&[x, y])
}
