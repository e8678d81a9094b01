use crate::kit::*;

programs!(reference, generator);

fn reference(arr: Vec<Vec<i64>>) -> i64 {
    i64::from((0..arr.len()).all(|i| (0..i).all(|j| arr[i][j] == arr[j][i])))
}

fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let side = size.min(100);
    let cells: Vec<Vec<i64>> = (0..side).map(|_| rng.ints(side, 1..=1000)).collect();
    let mirrored_row = |i: usize| (0..side).map(|j| cells[i.min(j)][i.max(j)]).collect();
    let mut arr: Vec<Vec<i64>> = (0..side).map(mirrored_row).collect();
    if shape == "one-changed" {
        arr[rng.count(0..=side - 1)][rng.count(0..=side - 1)] = rng.int(1..=1000);
    }
    (arr,)
}
