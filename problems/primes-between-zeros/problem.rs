use crate::kit::*;

programs!(reference);

fn reference(mut n: i64, k: i64) -> usize {
    let mut digits = Vec::new();
    while n > 0 {
        digits.insert(0, n % k);
        n /= k;
    }
    let decimal = |piece: &[i64]| piece.iter().fold(0, |number, digit| 10 * number + digit);
    digits.split(|&digit| digit == 0).map(decimal).filter(|&piece| is_prime(piece)).count()
}
