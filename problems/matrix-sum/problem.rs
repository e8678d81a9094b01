use crate::kit::*;

programs!(reference);

fn reference(mut arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    arr1.iter_mut().flatten().zip(arr2.iter().flatten()).for_each(|(sum, added)| *sum += added);
    arr1
}
