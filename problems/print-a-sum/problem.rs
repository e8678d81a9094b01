use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> String {
    format!("{a} + {b} = {}", a + b)
}
