use crate::kit::*;

programs!(reference);

/// There is one such sum for each odd divisor.
fn reference(n: usize) -> usize {
    (1..=n).step_by(2).filter(|odd| n.is_multiple_of(*odd)).count()
}
