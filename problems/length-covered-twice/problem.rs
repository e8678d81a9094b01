use crate::kit::*;

programs!(reference, generator, validator);

fn reference(lines: Vec<[i64; 2]>) -> usize {
    let covers = tally(lines.into_iter().flat_map(|[start, end]| start..end));
    covers.values().filter(|&&count| count >= 2).count()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<i64>>,) {
    let reach = size.min(100) as i64;
    ((0..3).map(|_| sorted(rng.distinct_ints(2, -reach..=reach))).collect(),)
}

fn validator(lines: Vec<[i64; 2]>) -> bool {
    lines.iter().all(|[start, end]| start < end)
}
