use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>, n: usize) -> Vec<i64> {
    num_list[..n].to_vec()
}
