use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64, c: i64, d: i64) -> i64 {
    let rarest_first = sorted(tally([a, b, c, d]).into_iter().map(|(face, count)| (count, face)));
    match rarest_first[..] {
        [(4, p)] => 1111 * p,
        [(1, q), (3, p)] => (10 * p + q).pow(2),
        [(2, q), (2, p)] => p * p - q * q,
        [(1, q), (1, r), (2, _)] => q * r,
        _ => a.min(b).min(c).min(d),
    }
}
