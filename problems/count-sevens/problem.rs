use crate::kit::*;

programs!(reference);

fn reference(array: Vec<i64>) -> usize {
    array.iter().map(|number| number.to_string().matches('7').count()).sum()
}
