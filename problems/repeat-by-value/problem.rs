use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<usize>) -> Vec<usize> {
    arr.into_iter().flat_map(|number| vec![number; number]).collect()
}
