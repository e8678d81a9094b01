use crate::kit::*;

programs!(reference);

fn reference(a: Vec<i64>, b: Vec<i64>) -> i64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}
