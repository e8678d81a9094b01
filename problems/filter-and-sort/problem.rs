use crate::kit::*;

programs!(reference, generator, validator);

const COLUMNS: [&str; 4] = ["code", "date", "maximum", "remain"];
const LEAST: [i64; 4] = [1, 20_000_101, 1, 1];
const MOST: [i64; 4] = [100_000, 29_991_231, 10_000, 10_000];

fn reference(mut data: Vec<[i64; 4]>, ext: String, limit: i64, sort_by: String) -> Vec<[i64; 4]> {
    data.retain(|row| row[column(&ext)] < limit);
    data.sort_by_key(|row| row[column(&sort_by)]);
    data
}

fn column(name: &str) -> usize {
    COLUMNS.iter().position(|known| *known == name).unwrap_or_default()
}

/// Up to `size` rows, with a limit that is one row's value or just above it.
fn generator(
    rng: Rng,
    size: usize,
    _shape: String,
) -> (Vec<[i64; 4]>, &'static str, i64, &'static str) {
    let (ext, sort_by) = (rng.count(0..=3), rng.count(0..=3));
    let row = |_| {
        let date = 10_000 * rng.int(2000..=2999) + 100 * rng.int(1..=12) + rng.int(1..=28);
        let maximum = rng.int(1..=9999);
        [rng.int(1..=99_999), date, maximum, rng.int(1..=maximum)]
    };
    let mut data: Vec<_> = (0..size.min(500)).map(row).collect();
    let mut seen = BTreeSet::new();
    data.retain(|row| seen.insert(row[sort_by]));
    let value = rng.pick(&data)[ext];
    let limit = if data.iter().any(|row| row[ext] < value) { value } else { value + 1 };
    (data, COLUMNS[ext], limit, COLUMNS[sort_by])
}

fn validator(data: Vec<[i64; 4]>, ext: String, limit: i64, sort_by: String) -> bool {
    let ext = column(&ext);
    data.iter().all(|&[_, date, maximum, remain]| is_date(date) && remain <= maximum)
        && (LEAST[ext]..=MOST[ext]).contains(&limit)
        && data.iter().any(|row| row[ext] < limit)
        && all_distinct(data.iter().map(|row| row[column(&sort_by)]))
}

fn is_date(date: i64) -> bool {
    let year = date / 10_000;
    let days = match date / 100 % 100 {
        2 => 28 + i64::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&(date % 100))
}
