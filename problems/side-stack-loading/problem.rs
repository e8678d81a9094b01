use crate::kit::*;

programs!(reference, generator, validator);

fn reference(order: Vec<usize>) -> usize {
    let (mut pile, mut arrived) = (Vec::new(), 0);
    let is_loaded = |wanted: &usize| {
        pile.extend(arrived + 1..=*wanted);
        arrived = arrived.max(*wanted);
        pile.pop() == Some(*wanted)
    };
    order.into_iter().take_while(is_loaded).count()
}

/// `size` boxes. By default they could all be loaded, but for one late swap.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<usize>,) {
    let count = size.min(1_000_000);
    if shape == "shuffled" {
        return (rng.shuffled(1..=count),);
    }
    let (mut order, mut pile) = (Vec::new(), Vec::new());
    for arriving in 1..=count {
        pile.push(arriving);
        while shape != "descending" && rng.chance(0.4) {
            order.extend(pile.pop());
        }
    }
    order.extend(pile.into_iter().rev());
    if shape.is_empty() {
        order.swap(rng.count(count / 2..=count - 1), count - 1);
    }
    (order,)
}

fn validator(order: Vec<usize>) -> bool {
    order.iter().all(|&number| number <= order.len())
}
