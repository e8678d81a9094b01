use crate::kit::*;

programs!(reference);

fn reference(num_list: Vec<i64>) -> [usize; 2] {
    [0, 1].map(|parity| num_list.iter().filter(|&number| number % 2 == parity).count())
}
