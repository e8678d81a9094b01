use crate::kit::*;

programs!(reference);

fn reference(prices: Vec<i64>) -> Vec<usize> {
    let last = prices.len() - 1;
    let mut waits = vec![0; prices.len()];
    for start in (0..last).rev() {
        let mut end = start + 1;
        while end < last && prices[end] >= prices[start] {
            end += waits[end];
        }
        waits[start] = end - start;
    }
    waits
}
