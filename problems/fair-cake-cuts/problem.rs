use crate::kit::*;

programs!(reference, generator);

fn reference(topping: Vec<usize>) -> usize {
    let kinds_so_far = |items: &mut dyn Iterator<Item = &usize>| -> Vec<usize> {
        let (mut is_seen, mut kinds) = (vec![false; 10_001], 0);
        let add = |&kind: &usize| {
            kinds += usize::from(!std::mem::replace(&mut is_seen[kind], true));
            kinds
        };
        items.map(add).collect()
    };
    let (left, right) =
        (kinds_so_far(&mut topping.iter()), kinds_so_far(&mut topping.iter().rev()));
    left.iter().zip(right.iter().rev().skip(1)).filter(|(left, right)| left == right).count()
}

/// `size` toppings, of few enough kinds that they repeat.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let kinds = rng.distinct_ints(rng.count(1..=size.div_ceil(3)), 1..=10_000);
    ((0..size.min(1_000_000)).map(|_| rng.pick(&kinds)).collect(),)
}
