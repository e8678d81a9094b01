use crate::kit::*;

programs!(reference);

fn reference(mut num_list: Vec<i64>, n: usize) -> Vec<i64> {
    num_list.rotate_left(n);
    num_list
}
