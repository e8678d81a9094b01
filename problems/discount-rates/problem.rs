use crate::kit::*;

programs!(reference, generator, validator);

fn reference(users: Vec<[i64; 2]>, emoticons: Vec<i64>) -> (i64, i64) {
    // Each item takes two bits of a choice.
    let outcome = |choice: i64| {
        let mut spent_from_tens = [0; 4];
        for (item, price) in emoticons.iter().enumerate() {
            let tens = (choice >> (2 * item)) % 4 + 1;
            spent_from_tens[..tens as usize]
                .iter_mut()
                .for_each(|sum| *sum += price / 10 * (10 - tens));
        }
        users.iter().fold((0, 0), |(subscribers, sales), &[rate, limit]| {
            let spent = spent_from_tens[(rate as usize - 1) / 10];
            if spent >= limit { (subscribers + 1, sales) } else { (subscribers, sales + spent) }
        })
    };
    (0..1 << (2 * emoticons.len())).map(outcome).max().unwrap_or_default()
}

/// `size` users, with limits near what a few items, or `seven`, can cost.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[i64; 2]>, Vec<i64>) {
    let items = if shape == "seven" { 7 } else { rng.count(1..=size.min(4)) };
    let hundreds = rng.ints(items, 1..=rng.pick(&[10, 100, 3000]));
    let most = hundreds.iter().sum::<i64>().min(10_000);
    let users = (0..size.min(100)).map(|_| [rng.int(1..=40), 100 * rng.int(1..=most)]).collect();
    (users, hundreds.iter().map(|price| 100 * price).collect())
}

fn validator(users: Vec<[i64; 2]>, emoticons: Vec<i64>) -> bool {
    users.iter().map(|user| user[1]).chain(emoticons).all(|amount| amount % 100 == 0)
}
