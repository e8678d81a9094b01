use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>) -> i64 {
    num_list.iter().map(|number| i64::from(number.ilog2())).sum()
}
