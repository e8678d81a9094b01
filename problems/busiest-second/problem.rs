use crate::kit::*;

programs!(reference, generator, validator);

const DAY: i64 = 86_400_000;

fn reference(lines: Vec<String>) -> usize {
    let requests: Vec<_> = lines.iter().filter_map(|line| request(line)).collect();
    let met_from = |opening: i64| {
        let meets = |&&(end, taken): &&(i64, i64)| end >= opening && end - taken < opening + 999;
        requests.iter().filter(meets).count()
    };
    requests.iter().map(|&(end, _)| met_from(end)).max().unwrap_or(0)
}

/// Its end and its duration, in milliseconds.
fn request(line: &str) -> Option<(i64, i64)> {
    let (time, taken) = line.strip_prefix("2016-09-15 ")?.strip_suffix('s')?.split_once(' ')?;
    let (minute, seconds) = time.rsplit_once(':')?;
    Some((minutes(minute)? * 60_000 + milliseconds(seconds)?, milliseconds(taken)?))
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let (whole, decimals) = seconds.split_once('.').unwrap_or((seconds, ""));
    format!("{whole}{decimals:0<3}").parse::<u32>().ok().map(i64::from)
}

fn stamp(time: i64) -> String {
    format!("2016-09-15 {}:{:02}.{:03} ", clock(time / 60_000), time / 1000 % 60, time % 1000)
}

/// The requests end within a few seconds if `dense`, and over the whole day if `sparse`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let count = size.min(2000);
    let span = match shape.as_str() {
        "dense" => 5000,
        "sparse" => DAY - 1,
        _ => 1000 * count as i64,
    };
    let first = rng.int(0..=DAY - 1 - span);
    let line = |end| {
        let unit = rng.pick(&[1, 1, 100, 1000]);
        let taken = rng.int(1..=3000 / unit) * unit;
        format!("{}{}s", stamp(end), taken as f64 / 1000.0)
    };
    (sorted(rng.ints(count, first..=first + span)).into_iter().map(line).collect(),)
}

fn validator(lines: Vec<String>) -> bool {
    let end = |line: &String| {
        let (end, taken) = request(line)?;
        let duration = line.strip_prefix(&stamp(end))?.strip_suffix('s')?;
        let full = format!("{}.{:03}", taken / 1000, taken % 1000);
        let is_plain = full.starts_with(duration) && !duration.ends_with('.');
        (is_plain && (1..=3000).contains(&taken)).then_some(end)
    };
    lines.iter().map(end).collect::<Option<Vec<_>>>().is_some_and(|ends| ends.is_sorted())
}
