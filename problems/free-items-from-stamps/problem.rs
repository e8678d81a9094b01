use crate::kit::*;

programs!(reference);

fn reference(chicken: usize) -> usize {
    // A trade costs nine stamps on balance, and always leaves at least one.
    chicken.saturating_sub(1) / 9
}
