use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> String {
    format!("a = {a}\nb = {b}")
}
