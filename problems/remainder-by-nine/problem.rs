use crate::kit::*;

programs!(reference, validator);

fn reference(number: String) -> i64 {
    number.bytes().fold(0, |remainder, digit| (remainder * 10 + i64::from(digit - b'0')) % 9)
}

fn validator(number: String) -> bool {
    number == "0" || !number.starts_with('0')
}
