use crate::kit::*;

programs!(reference);

fn reference(cookie: Vec<usize>) -> usize {
    let mut sums = vec![0];
    cookie.iter().enumerate().for_each(|(index, count)| sums.push(sums[index] + count));
    let mut is_sum = vec![false; 2 * sums[cookie.len()] + 1];
    sums.iter().for_each(|&sum| is_sum[sum] = true);
    let best_around = |middle: usize| {
        let mut lefts = sums[..middle].iter().map(|start| sums[middle] - start);
        lefts.find(|left| is_sum[sums[middle] + left])
    };
    (0..sums.len()).filter_map(best_around).max().unwrap_or(0)
}
