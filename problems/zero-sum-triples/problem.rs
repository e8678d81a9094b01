use crate::kit::*;

programs!(reference);

fn reference(number: Vec<i64>) -> usize {
    let pairs = (0..number.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let thirds = |(i, j): (usize, usize)| {
        number[j + 1..].iter().filter(|&third| number[i] + number[j] + third == 0).count()
    };
    pairs.map(thirds).sum()
}
