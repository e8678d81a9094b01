use crate::kit::*;

programs!(reference, generator, validator);

fn reference(rank: Vec<i64>, attendance: Vec<bool>) -> usize {
    let available = rank.into_iter().zip(0..).filter(|&(_, student)| attendance[student]);
    sorted(available).iter().take(3).fold(0, |code, (_, student)| 100 * code + student)
}

/// `size` students, of whom any number from three up are available.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<usize>, Vec<bool>) {
    let count = size.clamp(3, 100);
    let available = rng.count(3..=count);
    (rng.shuffled(1..=count), rng.shuffled((0..count).map(|student| student < available)))
}

fn validator(_rank: Vec<i64>, attendance: Vec<bool>) -> bool {
    attendance.into_iter().filter(|&is_available| is_available).count() >= 3
}
