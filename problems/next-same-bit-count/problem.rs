use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> usize {
    let mut next = n + 1;
    while next.count_ones() != n.count_ones() {
        next += 1;
    }
    next
}
