use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>) -> Vec<i64> {
    let mut stack = Vec::new();
    for number in arr {
        stack.truncate(stack.partition_point(|&kept| kept < number));
        stack.push(number);
    }
    stack
}
