use crate::kit::*;

programs!(reference);

fn reference(x1: bool, x2: bool, x3: bool, x4: bool) -> bool {
    (x1 || x2) && (x3 || x4)
}
