use crate::kit::*;

programs!(reference);

fn reference(array: Vec<i64>, height: i64) -> usize {
    array.into_iter().filter(|&other| other > height).count()
}
