use crate::kit::*;

programs!(reference);

fn reference(start_num: i64, end_num: i64) -> Vec<i64> {
    (start_num..=end_num).collect()
}
