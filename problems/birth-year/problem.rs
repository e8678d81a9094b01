use crate::kit::*;

programs!(reference);

fn reference(age: i64) -> i64 {
    2023 - age
}
