use crate::kit::*;

programs!(reference, generator, validator);

fn reference(arr: Vec<i64>, query: Vec<usize>) -> Vec<i64> {
    let mut rest = arr.as_slice();
    for (turn, index) in query.into_iter().enumerate() {
        rest = if turn.is_multiple_of(2) { &rest[..=index] } else { &rest[index..] };
    }
    rest.to_vec()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<usize>) {
    let arr = rng.ints(size.clamp(5, 100_000), 0..=100);
    let turns = ((arr.len() - 1) / 2).min(49);
    let mut length = arr.len();
    // Small cuts, so that the last turns still have something to remove.
    let cut = |turn: usize| {
        let removed = rng.count(0..=(length - 1) / turns);
        length -= removed;
        if turn.is_multiple_of(2) { length - 1 } else { removed }
    };
    let query = (0..turns).map(cut).collect();
    (arr, query)
}

fn validator(arr: Vec<i64>, query: Vec<usize>) -> bool {
    let mut length = arr.len();
    for (turn, &index) in query.iter().enumerate() {
        if index >= length {
            return false;
        }
        length = if turn.is_multiple_of(2) { index + 1 } else { length - index };
    }
    2 * query.len() <= arr.len()
}
