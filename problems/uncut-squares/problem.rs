use crate::kit::*;

programs!(reference);

fn reference(w: i64, h: i64) -> i64 {
    (w - 1) * (h - 1) + gcd(w, h) - 1
}
