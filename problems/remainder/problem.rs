use crate::kit::*;

programs!(reference);

fn reference(num1: i64, num2: i64) -> i64 {
    num1 % num2
}
