use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>, n: i64) -> i64 {
    i64::from(num_list.contains(&n))
}
