use crate::kit::*;

programs!(reference, generator);

fn reference(e: usize, starts: Vec<usize>) -> Vec<usize> {
    let mut divisors = vec![0_u16; e + 1];
    for divisor in 1..=e {
        (divisor..=e).step_by(divisor).for_each(|multiple| divisors[multiple] += 1);
    }
    // The numbers that no later one beats, from `e` down.
    let mut unbeaten = vec![e];
    for number in (1..e).rev() {
        if divisors[number] >= divisors[unbeaten[unbeaten.len() - 1]] {
            unbeaten.push(number);
        }
    }
    let answer = |start| unbeaten[unbeaten.partition_point(|&number| number >= start) - 1];
    starts.into_iter().map(answer).collect()
}

/// `e` is near `size`, and the last few numbers, whose answers vary most, are always asked for.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, Vec<i64>) {
    let e = rng.count(size - size / 10..=size).min(5_000_000) as i64;
    let mut starts = BTreeSet::from_iter(rng.ints((size / 10).min(99_000) + 1, 1..=e));
    starts.extend(e - e.isqrt().min(100) + 1..=e);
    (e, rng.shuffled(starts))
}
