use crate::kit::*;

programs!(reference, generator, validator);

fn reference(k: usize, n: usize, reqs: Vec<[usize; 3]>) -> usize {
    // The least wait of the queues so far, by how many spare servers they may use.
    let mut least = vec![0; n - k + 1];
    for queue in 1..=k {
        let waits: Vec<usize> = (0..=n - k).map(|spare| wait(&reqs, queue, 1 + spare)).collect();
        let best = |spare: usize| (0..=spare).map(|here| waits[here] + least[spare - here]).min();
        least = (0..=n - k).filter_map(best).collect();
    }
    least[n - k]
}

fn wait(reqs: &[[usize; 3]], queue: usize, servers: usize) -> usize {
    let mut free_at = vec![0; servers];
    let mut total = 0;
    for &[arrival, length, _] in reqs.iter().filter(|request| request[2] == queue) {
        let start = free_at[0].max(arrival);
        total += start - arrival;
        free_at[0] = start + length;
        free_at.sort_unstable();
    }
    total
}

/// `size` requests, close enough to wait. There may be the `most` queues and servers, or the `least`.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize, Vec<[usize; 3]>) {
    let count = size.clamp(3, 300);
    let k = rng.count(1..=(1 + count / 3).min(5));
    let (k, n) = match shape.as_str() {
        "most" => (5, 20),
        "least" => (1, 1),
        _ => (k, rng.count(k..=(k + count / 3).min(20))),
    };
    let arrivals = sorted(rng.distinct_ints(count, 1..=count as i64 * 10 / 3));
    let request = |arrival: i64| [arrival as usize, rng.count(1..=100), rng.count(1..=k)];
    (k, n, arrivals.into_iter().map(request).collect())
}

fn validator(_k: usize, _n: usize, reqs: Vec<[usize; 3]>) -> bool {
    reqs.is_sorted_by(|earlier, later| earlier[0] < later[0])
}
