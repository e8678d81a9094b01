use crate::kit::*;

programs!(reference, validator);

fn reference(num_list: Vec<usize>) -> usize {
    let mut joined = [0, 0];
    for digit in num_list {
        joined[digit % 2] = joined[digit % 2] * 10 + digit;
    }
    joined.iter().sum()
}

fn validator(num_list: Vec<usize>) -> bool {
    num_list.iter().any(|digit| digit % 2 != num_list[0] % 2)
}
