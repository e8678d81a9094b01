use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> i64 {
    // The longest expansion that ends has nine decimals, as 512 is 2 to the ninth.
    if a * 1_000_000_000 % b == 0 { 1 } else { 2 }
}
