use crate::kit::*;

programs!(reference, validator);

fn reference([x, y]: [i64; 2]) -> i64 {
    match (x > 0, y > 0) {
        (true, true) => 1,
        (false, true) => 2,
        (false, false) => 3,
        (true, false) => 4,
    }
}

fn validator(dot: Vec<i64>) -> bool {
    !dot.contains(&0)
}
