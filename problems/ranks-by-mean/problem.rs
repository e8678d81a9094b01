use crate::kit::*;

programs!(reference);

fn reference(score: Vec<[i64; 2]>) -> Vec<usize> {
    let sums: Vec<i64> = score.iter().map(|[first, second]| first + second).collect();
    sums.iter().map(|own| 1 + sums.iter().filter(|&other| other > own).count()).collect()
}
