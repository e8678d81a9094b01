use crate::kit::*;

programs!(reference);

fn reference(angle: i64) -> i64 {
    match angle {
        ..90 => 1,
        90 => 2,
        91..180 => 3,
        _ => 4,
    }
}
