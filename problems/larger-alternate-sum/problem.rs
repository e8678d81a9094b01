use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>) -> i64 {
    let sum_from = |start| num_list.iter().skip(start).step_by(2).sum::<i64>();
    sum_from(0).max(sum_from(1))
}
