use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<i64>) -> Vec<i64> {
    arr.resize(arr.len().next_power_of_two(), 0);
    arr
}
