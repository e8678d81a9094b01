use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> usize {
    let digits = |count: usize| if count == 1 { 0 } else { count.ilog10() as usize + 1 };
    let length = |width| -> usize {
        let chunks: Vec<&[u8]> = s.as_bytes().chunks(width).collect();
        chunks.chunk_by(|a, b| a == b).map(|run| digits(run.len()) + run[0].len()).sum()
    };
    (1..=s.len()).map(length).min().unwrap_or_default()
}

/// `size` letters in runs of chunks of one width, or all the `same`.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let length = size.min(1000);
    let (width, letters) =
        (rng.count(1..=length.isqrt()), if shape == "same" { "w" } else { "abc" });
    let runs =
        std::iter::repeat_with(|| rng.word(width..=width, letters).repeat(rng.count(1..=12)));
    (runs.flat_map(String::into_bytes).take(length).map(char::from).collect(),)
}
