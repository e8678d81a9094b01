use crate::kit::*;

programs!(reference);

fn reference(n: i64, numlist: Vec<i64>) -> Vec<i64> {
    numlist.into_iter().filter(|number| number % n == 0).collect()
}
