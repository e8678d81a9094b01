use crate::kit::*;

programs!(reference);

fn reference(balls: i64, share: i64) -> i64 {
    // Each step gives a binomial coefficient, so the division is exact.
    (0..share).fold(1, |ways, chosen| ways * (balls - chosen) / (chosen + 1))
}
