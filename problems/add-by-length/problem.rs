use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<i64>, n: i64) -> Vec<i64> {
    arr.iter_mut().rev().step_by(2).for_each(|element| *element += n);
    arr
}
