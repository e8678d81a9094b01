use crate::kit::*;

programs!(reference, generator, validator);

fn reference(numbers: String) -> usize {
    primes(&numbers).len()
}

fn primes(numbers: &str) -> Vec<u64> {
    let digits: Vec<u64> = numbers.bytes().map(|digit| u64::from(digit - b'0')).collect();
    let (mut made, mut stack) = (BTreeSet::new(), vec![(0, 0)]);
    while let Some((number, used)) = stack.pop() {
        made.insert(number);
        let unused = (0..digits.len()).filter(|card| used & (1 << card) == 0);
        stack.extend(unused.map(|card| (10 * number + digits[card], used | (1 << card))));
    }
    made.into_iter().filter(|&n| n >= 2 && (2..=n.isqrt()).all(|factor| n % factor != 0)).collect()
}

/// `size` cards. While they make too many large primes, one of them becomes a 0.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let length = size.min(7);
    let mut numbers = rng.word(length..=length, DIGITS);
    for card in rng.shuffled(0..length) {
        if validator(numbers.clone()) {
            break;
        }
        numbers.replace_range(card..=card, "0");
    }
    (numbers,)
}

fn validator(numbers: String) -> bool {
    primes(&numbers).iter().sum::<u64>() <= 30_000_000
}
