use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> Vec<Vec<i64>> {
    (0..n).map(|row| (0..n).map(|column| i64::from(row == column)).collect()).collect()
}
