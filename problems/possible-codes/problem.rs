use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: usize, q: Vec<Vec<i64>>, ans: Vec<usize>) -> usize {
    let guesses: Vec<u32> =
        q.iter().map(|guess| guess.iter().map(|number| 1 << number).sum()).collect();
    let mut codes = vec![0_u32];
    for _ in 0..5 {
        let grow = |code: u32| {
            (code.checked_ilog2().unwrap_or(0) + 1..=n as u32).map(move |number| code | 1 << number)
        };
        codes = codes.into_iter().flat_map(grow).collect();
    }
    for (guess, hits) in guesses.into_iter().zip(ans) {
        codes.retain(|code| (code & guess).count_ones() as usize == hits);
    }
    codes.len()
}

/// `size` guesses at a random code, among more numbers as `size` grows.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, Vec<Vec<i64>>, Vec<usize>) {
    let n = (9 + size).min(30);
    let five = || sorted(rng.distinct_ints(5, 1..=n as i64));
    let code = five();
    let q: Vec<_> = (0..size.min(10)).map(|_| five()).collect();
    let ans =
        q.iter().map(|guess| guess.iter().filter(|number| code.contains(number)).count()).collect();
    (n, q, ans)
}

fn validator(n: usize, q: Vec<Vec<i64>>, ans: Vec<usize>) -> bool {
    q.iter().all(|guess| guess.is_sorted_by(|a, b| a < b)) && reference(n, q, ans) > 0
}
