use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<i64>, delete_list: Vec<i64>) -> Vec<i64> {
    arr.retain(|value| !delete_list.contains(value));
    arr
}
