use crate::kit::*;

programs!(reference);

fn reference(k: usize, score: Vec<i64>) -> Vec<i64> {
    let mut hall = Vec::new();
    let lowest_after = |new: i64| {
        hall.insert(hall.partition_point(|old| *old > new), new);
        hall.truncate(k);
        hall[hall.len() - 1]
    };
    score.into_iter().map(lowest_after).collect()
}
