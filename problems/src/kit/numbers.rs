//! Divisors and primes.

pub(crate) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

pub(crate) fn is_prime(number: i64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

/// Whether each number from 0 to `limit` is prime.
pub(crate) fn sieve(limit: usize) -> Vec<bool> {
    let mut is_prime: Vec<bool> = (0..=limit).map(|number| number >= 2).collect();
    for factor in 2..=limit.isqrt() {
        if is_prime[factor] {
            (factor * factor..=limit).step_by(factor).for_each(|number| is_prime[number] = false);
        }
    }
    is_prime
}
