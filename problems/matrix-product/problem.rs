use crate::kit::*;

programs!(reference);

fn reference(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let product_row = |row: &Vec<i64>| {
        let element = |column: usize| row.iter().zip(&arr2).map(|(a, b)| a * b[column]).sum();
        (0..arr2[0].len()).map(element).collect()
    };
    arr1.iter().map(product_row).collect()
}
