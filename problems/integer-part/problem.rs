use crate::kit::*;

programs!(reference);

fn reference(flo: f64) -> i64 {
    flo as i64
}
