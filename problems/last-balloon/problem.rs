use crate::kit::*;

programs!(reference, generator);

fn reference(a: Vec<i64>) -> usize {
    // The least number is a record from both ends.
    records(a.iter()) + records(a.iter().rev()) - 1
}

fn records<'a>(numbers: impl Iterator<Item = &'a i64>) -> usize {
    let mut least = i64::MAX;
    numbers
        .filter(|&&number| {
            least = least.min(number);
            least == number
        })
        .count()
}

/// `size` numbers that fall and then rise, with some out of place: random order has few survivors.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let count = size.min(1_000_000);
    let mut a = rng.distinct_ints(count, -1_000_000_000..=1_000_000_000);
    let (falling, rising) = a.split_at_mut(rng.count(0..=count));
    falling.sort_by_key(|&number| Reverse(number));
    rising.sort_unstable();
    (1..count).filter(|_| rng.chance(0.4)).for_each(|index| a.swap(index - 1, index));
    (a,)
}
