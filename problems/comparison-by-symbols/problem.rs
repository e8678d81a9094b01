use crate::kit::*;

programs!(reference);

fn reference(ineq: String, eq: String, n: i64, m: i64) -> i64 {
    let margin = if ineq == "<" { m - n } else { n - m };
    i64::from(margin >= i64::from(eq == "!"))
}
