use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: i64, t: i64, m: usize, timetable: Vec<String>) -> String {
    let others = sorted(timetable.iter().filter_map(|time| minutes(time)));
    let came_by = |time: i64| others.partition_point(|&other| other <= time);
    let (mut gone, mut latest) = (0, 0);
    for departure in (0..n).map(|bus| 9 * 60 + bus * t) {
        latest = (0..=departure).rfind(|&time| came_by(time) < gone + m).unwrap_or(latest);
        gone = came_by(departure).min(gone + m);
    }
    clock(latest)
}

/// `size` people, who come around the time of the buses and about fill them.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64, i64, Vec<String>) {
    let count = size.min(2000);
    let (n, t) = (rng.int(1..=count.min(10) as i64), rng.int(1..=60));
    let m = (count as i64 / n + rng.int(-1..=1)).clamp(1, 45);
    (n, t, m, rng.ints(count, 540 - t..=540 + n * t).into_iter().map(clock).collect())
}

fn validator(_n: i64, _t: i64, _m: i64, timetable: Vec<String>) -> bool {
    timetable.iter().all(|time| minutes(time) > Some(0))
}
