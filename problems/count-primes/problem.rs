use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> usize {
    sieve(n).into_iter().filter(|is_prime| *is_prime).count()
}
