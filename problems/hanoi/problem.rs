use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize) -> Vec<[usize; 2]> {
    // A move's number tells its pegs. The tower lands on the third of them when `n` is odd.
    let pegs = if n % 2 == 1 { [1, 2, 3] } else { [1, 3, 2] };
    let ends = |turn: usize| [turn & (turn - 1), (turn | (turn - 1)) + 1].map(|peg| pegs[peg % 3]);
    (1..1 << n).map(ends).collect()
}

fn generator(_rng: Rng, size: usize, _shape: String) -> (usize,) {
    (size.min(15),)
}
