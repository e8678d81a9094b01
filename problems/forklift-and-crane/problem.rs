use crate::kit::*;

programs!(reference, generator, validator);

fn reference(storage: Vec<String>, requests: Vec<String>) -> usize {
    // With an empty border, so that the outside is one region.
    let mut empty = vec![vec![true; storage[0].len() + 2]; storage.len() + 2];
    empty[1..=storage.len()].iter_mut().for_each(|row| row[1..=storage[0].len()].fill(false));
    for request in requests {
        let outside = distances(&empty, (0, 0));
        for (r, c) in cells_of(&storage, request.as_bytes()[0].into()) {
            let sides = [(r, c + 1), (r + 1, c), (r + 2, c + 1), (r + 1, c + 2)];
            let is_reached = sides.iter().any(|&(r, c)| outside[r][c].is_some());
            empty[r + 1][c + 1] |= is_reached || request.len() == 2;
        }
    }
    empty.iter().flatten().filter(|is_empty| !**is_empty).count()
}

/// `size` rows of a few kinds. Only the first kind is ever asked for with a doubled letter.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<String>) {
    let height = size.clamp(2, 50);
    let (width, kinds) =
        (rng.count((height - 2).max(2)..=50.min(height + 2)), &UPPER[..3 + height / 4]);
    let request = |_| if rng.chance(0.2) { "AA".to_owned() } else { rng.word(1..=1, kinds) };
    let requests = (0..rng.count(height..=2 * height)).map(request).collect();
    ((0..height).map(|_| rng.word(width..=width, kinds)).collect(), requests)
}

fn validator(_storage: Vec<String>, requests: Vec<String>) -> bool {
    requests.iter().all(|request| request.ends_with(&request[..1]))
}
