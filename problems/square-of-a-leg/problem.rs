use crate::kit::*;

programs!(reference);

fn reference(a: i64, c: i64) -> String {
    ((c - a) * (c + a)).to_string()
}
