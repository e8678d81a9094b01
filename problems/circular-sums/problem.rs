use crate::kit::*;

programs!(reference);

fn reference(elements: Vec<usize>) -> usize {
    let mut is_sum = vec![false; elements.iter().sum::<usize>() + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for element in elements[start..].iter().chain(&elements[..start]) {
            sum += element;
            is_sum[sum] = true;
        }
    }
    is_sum.into_iter().filter(|&is_sum| is_sum).count()
}
