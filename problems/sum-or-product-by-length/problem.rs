use crate::kit::*;

programs!(reference, generator, validator);

fn reference(num_list: Vec<i64>) -> i64 {
    if num_list.len() <= 10 { num_list.iter().product() } else { num_list.iter().sum() }
}

fn product_fits(numbers: &[i64]) -> bool {
    numbers.iter().try_fold(1_i32, |product, &number| product.checked_mul(number as i32)).is_some()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let length = size.clamp(2, 20);
    let mut numbers = rng.ints(length, 1..=9);
    while !product_fits(&numbers) {
        numbers[rng.count(0..=length - 1)] = 1;
    }
    (numbers,)
}

fn validator(num_list: Vec<i64>) -> bool {
    product_fits(&num_list)
}
