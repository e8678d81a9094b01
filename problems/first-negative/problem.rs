use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>) -> i64 {
    num_list.iter().position(|&number| number < 0).map_or(-1, |index| index as i64)
}
