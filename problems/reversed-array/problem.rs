use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>) -> Vec<i64> {
    num_list.into_iter().rev().collect()
}
