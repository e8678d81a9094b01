use crate::kit::*;

programs!(reference);

fn reference(start_num: i64, end_num: i64) -> Vec<i64> {
    (end_num..=start_num).rev().collect()
}
