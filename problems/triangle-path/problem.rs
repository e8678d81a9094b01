use crate::kit::*;

programs!(reference, generator, validator);

fn reference(triangle: Vec<Vec<i64>>) -> i64 {
    let descend = |above: Vec<i64>, row: &Vec<i64>| {
        let padded = [&[0], &above[..], &[0]].concat();
        padded.windows(2).zip(row).map(|(pair, number)| number + pair[0].max(pair[1])).collect()
    };
    triangle.iter().fold(Vec::new(), descend).into_iter().fold(0, i64::max)
}

/// `size` rows. In `sparse` most numbers are 0, and in `large` all are near the top of the range.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let number = |_| match shape.as_str() {
        "sparse" if rng.chance(0.7) => 0,
        "large" => rng.int(9990..=9999),
        _ => rng.int(0..=9999),
    };
    ((1..=size.min(500)).map(|length| (0..length).map(number).collect()).collect(),)
}

fn validator(triangle: Vec<Vec<i64>>) -> bool {
    triangle.iter().zip(1..).all(|(row, length)| row.len() == length)
}
