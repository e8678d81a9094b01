use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: Vec<String>) -> Vec<String> {
    s.iter().map(|text| least(text)).collect()
}

fn least(text: &str) -> String {
    let (mut settled, mut blocks, mut ones) = (String::new(), 0, 0);
    for digit in text.chars() {
        if digit == '1' {
            ones += 1;
        } else if ones >= 2 {
            (blocks, ones) = (blocks + 1, ones - 2);
        } else {
            settled += ["0", "10"][ones];
            ones = 0;
        }
    }
    [settled, "110".repeat(blocks), "1".repeat(ones)].concat()
}

/// About `size` digits, in one string or in `many`. If `nested`, only one `110` shows at a time.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let length = size.min(999_999);
    (match shape.as_str() {
        "many" => (0..length.div_ceil(20)).map(|_| rng.word(1..=20, "011")).collect(),
        "nested" => vec!["1".repeat(length - length / 3) + &"0".repeat(length / 3 + 1)],
        _ => vec![rng.word(length..=length, "00111")],
    },)
}

fn validator(s: Vec<String>) -> bool {
    s.iter().map(String::len).sum::<usize>() <= 1_000_000
}
