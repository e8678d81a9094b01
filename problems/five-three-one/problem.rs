use crate::kit::*;

programs!(reference);

fn reference(hp: usize) -> usize {
    hp / 5 + [0, 1, 2, 1, 2][hp % 5]
}
