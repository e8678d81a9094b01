use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_string: String, queries: Vec<[usize; 2]>) -> String {
    let mut letters: Vec<char> = my_string.chars().collect();
    for [s, e] in queries {
        letters[s..=e].reverse();
    }
    letters.into_iter().collect()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String, Vec<Vec<i64>>) {
    let length = size.min(1000);
    let queries = (0..length).map(|_| sorted(rng.ints(2, 0..=length as i64 - 1))).collect();
    (rng.word(length..=length, LOWER), queries)
}

fn validator(_my_string: String, queries: Vec<[usize; 2]>) -> bool {
    queries.iter().all(|[s, e]| s <= e)
}
