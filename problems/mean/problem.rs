use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>) -> f64 {
    arr.iter().sum::<i64>() as f64 / arr.len() as f64
}
