use crate::kit::*;

programs!(reference, generator, validator);

fn subsets(order: &str) -> Vec<String> {
    let mut subsets = vec![String::new()];
    for dish in sorted(order.chars()) {
        subsets.extend(subsets.clone().into_iter().map(|subset| format!("{subset}{dish}")));
    }
    subsets
}

fn reference(orders: Vec<String>, course: Vec<usize>) -> Vec<String> {
    let mut counts = tally(orders.iter().flat_map(|order| subsets(order)));
    let mut most = [2; 11];
    counts.iter().for_each(|(set, &count)| most[set.len()] = most[set.len()].max(count));
    counts.retain(|set, count| course.contains(&set.len()) && *count == most[set.len()]);
    counts.into_keys().collect()
}

/// `size` orders from a few dishes. In `full`, orders and courses are as long as can be.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<usize>) {
    let count = size.clamp(2, 20);
    let dishes = rng.sample(&Vec::from_iter(UPPER.chars()), (count + 2).min(16));
    let (shortest, courses) = if shape == "full" { (10, 9) } else { (2, 4) };
    loop {
        let order = |_| String::from_iter(rng.sample(&dishes, rng.count(shortest..=10)));
        let orders: Vec<_> = (0..count).map(order).collect();
        let course = sorted(rng.sample(&Vec::from_iter(2..=10), courses));
        if validator(orders.clone(), course.clone()) {
            return (orders, course);
        }
    }
}

fn validator(orders: Vec<String>, course: Vec<usize>) -> bool {
    orders.iter().all(|order| all_distinct(order.chars())) && !reference(orders, course).is_empty()
}
