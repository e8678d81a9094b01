use crate::kit::*;

programs!(reference, generator, validator);

fn reference(name: Vec<String>, yearning: Vec<i64>, photo: Vec<Vec<String>>) -> Vec<i64> {
    let points: BTreeMap<_, _> = name.into_iter().zip(yearning).collect();
    photo.iter().map(|people| people.iter().filter_map(|who| points.get(who)).sum()).collect()
}

/// `size` names and photos. Half of the people have no points, and names often contain each other.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<i64>, Vec<Vec<String>>) {
    let count = size.clamp(3, 100);
    let people = rng.distinct_words(2 * count, 3..=7, "abz");
    let photo = (0..count).map(|_| rng.sample(&people, rng.count(1..=count))).collect();
    (rng.sample(&people, count), rng.ints(count, 1..=100), photo)
}

fn validator(_name: Vec<String>, _yearning: Vec<i64>, photo: Vec<Vec<String>>) -> bool {
    photo.into_iter().all(all_distinct)
}
