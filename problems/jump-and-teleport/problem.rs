use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> usize {
    n.count_ones() as usize
}
