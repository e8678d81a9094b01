use crate::kit::*;

programs!(reference);

fn reference(mut numlist: Vec<i64>, n: i64) -> Vec<i64> {
    numlist.sort_by_key(|&number| ((number - n).abs(), Reverse(number)));
    numlist
}
