use crate::kit::*;

programs!(reference, generator, validator);

fn reference(storage: Vec<String>, num: Vec<usize>) -> String {
    leaders(&storage, &num).remove(0)
}

/// The names with the largest total.
fn leaders(storage: &[String], num: &[usize]) -> Vec<String> {
    let totals = tally(storage.iter().zip(num).flat_map(|(name, &units)| vec![name; units]));
    let most = totals.values().max();
    totals.iter().filter(|&(_, total)| Some(total) == most).map(|(&name, _)| name.clone()).collect()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<usize>) {
    let count = size.min(30);
    let names = rng.distinct_words(count.div_ceil(3) + 1, 1..=count, &[LOWER, UPPER].concat());
    loop {
        let (storage, num): (Vec<_>, Vec<_>) =
            (0..count).map(|_| (rng.pick(&names), rng.count(1..=20))).unzip();
        if leaders(&storage, &num).len() == 1 {
            return (storage, num);
        }
    }
}

fn validator(storage: Vec<String>, num: Vec<usize>) -> bool {
    leaders(&storage, &num).len() == 1
}
