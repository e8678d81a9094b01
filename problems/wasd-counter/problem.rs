use crate::kit::*;

programs!(reference);

fn reference(n: i64, control: String) -> i64 {
    let count = |letter| control.matches(letter).count() as i64;
    n + count('w') - count('s') + 10 * (count('d') - count('a'))
}
