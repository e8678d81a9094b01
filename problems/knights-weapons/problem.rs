use crate::kit::*;

programs!(reference);

fn reference(number: usize, limit: usize, power: usize) -> usize {
    let mut counts = vec![0; number + 1];
    for divisor in 1..=number {
        (divisor..=number).step_by(divisor).for_each(|multiple| counts[multiple] += 1);
    }
    counts.into_iter().map(|count| if count > limit { power } else { count }).sum()
}
