use crate::kit::*;

programs!(reference, generator, validator);

fn reference(sizes: Vec<[i64; 2]>) -> i64 {
    let count = sizes.len();
    let mut least = vec![vec![0; count]; count];
    for last in 1..count {
        for first in (0..last).rev() {
            let outer = sizes[first][0] * sizes[last][1];
            let cost = |at: usize| least[first][at] + least[at + 1][last] + outer * sizes[at][1];
            least[first][last] = (first..last).map(cost).fold(i64::MAX, i64::min);
        }
    }
    least[0][count - 1]
}

/// `size` matrices, which may all be `large`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let sides =
        rng.ints(size.clamp(3, 200) + 1, if shape == "large" { 190..=200 } else { 1..=200 });
    (sides.windows(2).map(Vec::from).collect(),)
}

fn validator(sizes: Vec<[i64; 2]>) -> bool {
    sizes.windows(2).all(|pair| pair[0][1] == pair[1][0])
}
