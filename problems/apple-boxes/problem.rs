use crate::kit::*;

programs!(reference);

fn reference(_k: usize, m: usize, score: Vec<usize>) -> usize {
    sorted(score).rchunks_exact(m).map(|apples| apples[0] * m).sum()
}
