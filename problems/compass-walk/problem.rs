use crate::kit::*;

programs!(reference);

fn reference(route: String) -> [i64; 2] {
    let count = |letter| route.matches(letter).count() as i64;
    [count('E') - count('W'), count('N') - count('S')]
}
