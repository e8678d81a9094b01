use crate::kit::*;

programs!(reference, validator);

fn reference(number: i64) -> String {
    (0..5).map(|pair| number / 100_i64.pow(pair) % 100).sum::<i64>().to_string()
}

fn validator(number: i64) -> bool {
    number.ilog10() % 2 == 1
}
