use crate::kit::*;

programs!(reference);

fn reference(array: Vec<i64>) -> [i64; 2] {
    let (value, index) = array.into_iter().zip(0..).max().unwrap();
    [value, index]
}
