use crate::kit::*;

programs!(reference);

fn reference(angle1: i64, angle2: i64) -> String {
    ((angle1 + angle2) % 360).to_string()
}
