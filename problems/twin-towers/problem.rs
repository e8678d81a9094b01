use crate::kit::*;

programs!(reference);

/// The coefficient of `x^count` in `x (x + 2) (x + 4) ...`, with `n` factors.
fn reference(n: i64, count: usize) -> i64 {
    let mut coefficients = vec![0; count + 1];
    coefficients[1] = 1;
    for pairs in 1..n {
        for power in (1..=count).rev() {
            coefficients[power] =
                (coefficients[power] * 2 * pairs + coefficients[power - 1]) % 1_000_000_007;
        }
    }
    coefficients[count]
}
