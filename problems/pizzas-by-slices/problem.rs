use crate::kit::*;

programs!(reference);

fn reference(slice: usize, n: usize) -> usize {
    n.div_ceil(slice)
}
