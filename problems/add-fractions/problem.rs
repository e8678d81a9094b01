use crate::kit::*;

programs!(reference);

fn reference(numer1: i64, denom1: i64, numer2: i64, denom2: i64) -> [i64; 2] {
    let (numer, denom) = (numer1 * denom2 + numer2 * denom1, denom1 * denom2);
    [numer, denom].map(|part| part / gcd(numer, denom))
}
