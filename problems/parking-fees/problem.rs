use crate::kit::*;

programs!(reference, generator, validator);

const LAST_MINUTE: i64 = 24 * 60 - 1;

/// The minute, the car, and whether it enters.
fn event(record: &str) -> Option<(i64, &str, bool)> {
    let [time, car, way] = record.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let is_number = car.len() == 4 && car.chars().all(|digit| digit.is_ascii_digit());
    (is_number && matches!(way, "IN" | "OUT")).then_some((minutes(time)?, car, way == "IN"))
}

fn reference(
    [base_time, base_fee, unit_time, unit_fee]: [i64; 4],
    records: Vec<String>,
) -> Vec<i64> {
    let mut totals: BTreeMap<&str, i64> = BTreeMap::new();
    for (time, car, enters) in records.iter().filter_map(|record| event(record)) {
        *totals.entry(car).or_default() += (LAST_MINUTE - time) * if enters { 1 } else { -1 };
    }
    let units = |total: i64| ((total - base_time).max(0) + unit_time - 1) / unit_time;
    totals.into_values().map(|total| base_fee + units(total) * unit_fee).collect()
}

/// Up to `size` events of a few cars, or of a `crowd`.
fn generator(rng: Rng, size: usize, shape: String) -> ([i64; 4], Vec<String>) {
    let count = size.min(1000);
    let cars = rng.distinct_ints(if shape == "crowd" { count } else { count.isqrt() }, 0..=9999);
    let events = (0..count).map(|_| (rng.int(0..=LAST_MINUTE - 1), rng.pick(&cars)));
    let mut inside = BTreeSet::new();
    let record = |(time, car): (i64, i64)| {
        let enters = !inside.remove(&car) && inside.insert(car);
        format!("{} {car:04} {}", clock(time), if enters { "IN" } else { "OUT" })
    };
    let records = BTreeSet::from_iter(events).into_iter().map(record).collect();
    let span = || rng.int(1..=rng.pick(&[10, 200, LAST_MINUTE]));
    ([span(), rng.int(0..=100_000), span(), rng.int(1..=10_000)], records)
}

fn validator([base_time, _, unit_time, unit_fee]: [i64; 4], records: Vec<String>) -> bool {
    let events: Vec<_> = records.iter().filter_map(|record| event(record)).collect();
    let mut inside = BTreeSet::new();
    [base_time, unit_time].iter().all(|span| (1..=LAST_MINUTE).contains(span))
        && (1..=10_000).contains(&unit_fee)
        && events.len() == records.len()
        && events.is_sorted_by_key(|(time, ..)| *time)
        && all_distinct(events.iter().map(|(time, car, _)| (time, car)))
        && events.iter().all(|&(time, car, enters)| match enters {
            true => time < LAST_MINUTE && inside.insert(car),
            false => inside.remove(car),
        })
}
