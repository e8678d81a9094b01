use crate::kit::*;

programs!(reference);

const MODULUS: i64 = 1_000_000_007;

fn reference(n: usize) -> i64 {
    let widen = |(narrower, ways): (i64, i64), _| (ways, (4 * ways - narrower).rem_euclid(MODULUS));
    if n % 2 == 1 { 0 } else { (0..n / 2).fold((1, 1), widen).1 }
}
