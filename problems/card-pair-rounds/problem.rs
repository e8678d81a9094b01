use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut coin: usize, cards: Vec<usize>) -> usize {
    let (n, mut round) = (cards.len(), 1);
    let (mut places, mut prices) = (BTreeMap::new(), BinaryHeap::new());
    for (place, card) in cards.into_iter().enumerate() {
        places.insert(card, place);
        if let Some(&partner) = places.get(&(n + 1 - card)) {
            prices.push(Reverse(usize::from(place >= n / 3) + usize::from(partner >= n / 3)));
        }
        if place + 1 == n / 3 + 2 * round {
            let Some(left) = prices.pop().and_then(|price| coin.checked_sub(price.0)) else {
                break;
            };
            (coin, round) = (left, round + 1);
        }
    }
    round
}

/// About `size` cards, with coins that often run out.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, Vec<usize>) {
    let n = size.next_multiple_of(6).min(996);
    (rng.count(0..=n / 2), rng.shuffled(1..=n))
}

fn validator(_coin: usize, cards: Vec<usize>) -> bool {
    cards.len().is_multiple_of(6) && cards.iter().all(|&card| card <= cards.len())
}
