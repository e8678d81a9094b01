use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>) -> Vec<i64> {
    let mut stack = Vec::new();
    for bit in arr {
        if stack.pop_if(|top| *top == bit).is_none() {
            stack.push(bit);
        }
    }
    if stack.is_empty() { vec![-1] } else { stack }
}
