use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut data: Vec<Vec<usize>>, col: usize, begin: usize, end: usize) -> usize {
    data.sort_by_key(|row| (row[col - 1], Reverse(row[0])));
    let sum = |i: usize| data[i - 1].iter().map(|value| value % i).sum::<usize>();
    (begin..=end).fold(0, |hash, i| hash ^ sum(i))
}

/// `size` short rows with many ties, or `wide` ones of any values.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>, usize, usize, usize) {
    let height = size.min(2500);
    let (width, most) =
        if shape == "wide" { (500, 1_000_000) } else { (rng.count(2..=6), height as i64 / 4 + 2) };
    let keys = rng.distinct_ints(height, 1..=1_000_000);
    let data = keys.into_iter().map(|key| [vec![key], rng.ints(width - 1, 1..=most)].concat());
    let (begin, end) = (rng.count(1..=height / 2), rng.count(height / 2 + 1..=height));
    (data.collect(), rng.count(1..=width), begin, end)
}

fn validator(data: Vec<Vec<usize>>, _col: usize, _begin: usize, _end: usize) -> bool {
    all_distinct(data.iter().map(|row| row[0]))
}
