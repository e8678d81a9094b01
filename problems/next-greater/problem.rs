use crate::kit::*;

programs!(reference);

fn reference(numbers: Vec<i64>) -> Vec<i64> {
    let mut answers = vec![-1; numbers.len()];
    let mut ahead = Vec::new();
    for (index, number) in numbers.into_iter().enumerate().rev() {
        while ahead.pop_if(|later| *later <= number).is_some() {}
        answers[index] = ahead.last().copied().unwrap_or(-1);
        ahead.push(number);
    }
    answers
}
