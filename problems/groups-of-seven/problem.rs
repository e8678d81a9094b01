use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> usize {
    n.div_ceil(7)
}
