use crate::kit::*;

programs!(reference);

fn reference(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> usize {
    let mut kits = vec![1; n];
    lost.iter().for_each(|student| kits[student - 1] -= 1);
    reserve.iter().for_each(|student| kits[student - 1] += 1);
    for right in 1..n {
        if matches!(kits[right - 1..=right], [0, 2] | [2, 0]) {
            kits[right - 1..=right].fill(1);
        }
    }
    kits.iter().filter(|&&count| count > 0).count()
}
