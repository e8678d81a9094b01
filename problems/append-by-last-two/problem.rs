use crate::kit::*;

programs!(reference);

fn reference(mut num_list: Vec<i64>) -> Vec<i64> {
    let [a, b] = [2, 1].map(|from_end| num_list[num_list.len() - from_end]);
    num_list.push(if b > a { b - a } else { 2 * b });
    num_list
}
