use crate::kit::*;

programs!(reference, generator, validator);

type Road = [usize; 3];
const UNREACHED: usize = usize::MAX / 2;

fn reference(n: usize, road: Vec<Road>, k: usize) -> usize {
    times(n, &road).into_iter().filter(|&time| time <= k).count()
}

fn times(n: usize, road: &[Road]) -> Vec<usize> {
    let mut times = vec![UNREACHED; n];
    times[0] = 0;
    for &[a, b, time] in road.iter().cycle().take(n * road.len()) {
        times[a - 1] = times[a - 1].min(times[b - 1] + time);
        times[b - 1] = times[b - 1].min(times[a - 1] + time);
    }
    times
}

/// `size` towns, with roads that are sparse, `dense` or one `chain`. `K` just reaches some town.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<Road>, usize) {
    let n = size.clamp(2, 50);
    let (reach, extra) = match shape.as_str() {
        "chain" => (1, 0),
        "dense" => (n, (n * n).min(2001 - n)),
        _ => (n, n),
    };
    let mut ends = rng.tree(n, reach);
    ends.extend((0..extra).flat_map(|_| rng.graph(n, Vec::new(), 1)));
    let lengths = rng.distinct_ints(ends.len(), 1..=(4 * n * n) as i64);
    let road = rng.shuffled(ends.iter().zip(lengths).map(|([a, b], c)| [a + 1, b + 1, c as usize]));
    let k = rng.pick(&times(n, &road)[1..]);
    (n, road, k)
}

fn validator(n: usize, road: Vec<Road>, _k: usize) -> bool {
    road.iter().all(|[a, b, _]| a != b)
        && all_distinct(road.iter().map(|[a, b, time]| (a.min(b), a.max(b), time)))
        && !times(n, &road).contains(&UNREACHED)
}
