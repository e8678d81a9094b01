use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    if n % 2 == 1 { (n + 1).pow(2) / 4 } else { n * (n + 1) * (n + 2) / 6 }
}
