use crate::kit::*;

programs!(reference, validator);

fn reference(num: i64) -> i64 {
    Some(steps(num)).filter(|steps| *steps <= 500).unwrap_or(-1)
}

fn steps(num: i64) -> i64 {
    match num {
        1 => 0,
        _ if num % 2 == 0 => 1 + steps(num / 2),
        _ => 1 + steps(3 * num + 1),
    }
}

fn validator(num: i64) -> bool {
    steps(num) != 500
}
