use crate::kit::*;

programs!(reference, generator, validator);

fn reference(num_list: Vec<i64>, n: usize) -> Vec<Vec<i64>> {
    num_list.chunks(n).map(<[i64]>::to_vec).collect()
}

fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, usize) {
    let most = size.clamp(4, 150);
    let n = match shape.as_str() {
        "narrow" => 2,
        "wide" => most / 2,
        _ => rng.count(2..=most / 2),
    };
    (rng.ints(most / n * n, 0..=1000), n)
}

fn validator(num_list: Vec<i64>, n: usize) -> bool {
    num_list.len().is_multiple_of(n)
}
