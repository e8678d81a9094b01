use crate::kit::*;

programs!(reference, generator);

fn reference(scores: Vec<[usize; 2]>) -> i64 {
    // The best `b` of those whose `a` is above the index.
    let mut best_above = vec![0; scores.iter().map(|score| score[0] + 1).max().unwrap_or(0)];
    for &[a, b] in scores.iter().filter(|score| score[0] > 0) {
        best_above[a - 1] = b.max(best_above[a - 1]);
    }
    for a in (1..best_above.len()).rev() {
        best_above[a - 1] = best_above[a - 1].max(best_above[a]);
    }
    let stays = |&[a, b]: &[usize; 2]| b >= best_above[a];
    let is_ahead =
        |score: &&[usize; 2]| stays(score) && score[0] + score[1] > scores[0][0] + scores[0][1];
    if stays(&scores[0]) { 1 + scores.iter().filter(is_ahead).count() as i64 } else { -1 }
}

/// `size` people with close sums, so that many stay. The first one's is just short of the best.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<[i64; 2]>,) {
    let count = size.min(100_000);
    let most = (count as i64).min(99_990);
    let mut scores: Vec<_> =
        rng.ints(count, 0..=most).into_iter().map(|a| [a, most - a + rng.int(2..=6)]).collect();
    scores[0][1] = most - scores[0][0] + 5;
    (scores,)
}
