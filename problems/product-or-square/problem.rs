use crate::kit::*;

programs!(reference, validator);

fn reference(num_list: Vec<i64>) -> i64 {
    let (product, square) = product_and_square(&num_list);
    i64::from(product < square)
}

fn product_and_square(numbers: &[i64]) -> (i64, i64) {
    (numbers.iter().product(), numbers.iter().sum::<i64>().pow(2))
}

fn validator(num_list: Vec<i64>) -> bool {
    let (product, square) = product_and_square(&num_list);
    product != square && i32::try_from(product).is_ok()
}
