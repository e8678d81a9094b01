use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> usize {
    sieve(n).into_iter().skip(2).filter(|is_prime| !is_prime).count()
}
