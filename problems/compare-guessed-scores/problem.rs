use crate::kit::*;

programs!(reference, generator);

fn reference(numbers: Vec<usize>, our_score: Vec<i64>, score_list: Vec<i64>) -> Vec<&'static str> {
    let verdict = |(number, guess): (usize, i64)| {
        if score_list[number - 1] == guess { "Same" } else { "Different" }
    };
    numbers.into_iter().zip(our_score).map(verdict).collect()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<i64>, Vec<i64>) {
    let scores = rng.ints(size.clamp(2, 31), 0..=100);
    let numbers = rng.distinct_ints(size.min(10), 1..=scores.len() as i64);
    let guess = |&number: &i64| {
        if rng.chance(0.5) { scores[number as usize - 1] } else { rng.int(0..=100) }
    };
    let guesses = numbers.iter().map(guess).collect();
    (numbers, guesses, scores)
}
