use crate::kit::*;

programs!(reference, generator, validator);

type Date = [i64; 3];

fn reference(date1: Date, date2: Date) -> i64 {
    i64::from(date1 < date2)
}

fn generator(rng: Rng, _size: usize, _shape: String) -> (Date, Date) {
    let date = || [rng.int(0..=10000), rng.int(1..=12), rng.int(1..=28)];
    let (first, mut second) = (date(), date());
    // A shared start lets the month or the day decide.
    let shared = rng.count(0..=3);
    second[..shared].copy_from_slice(&first[..shared]);
    (first, second)
}

fn validator(date1: Date, date2: Date) -> bool {
    is_real(date1) && is_real(date2)
}

fn is_real([year, month, day]: Date) -> bool {
    let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + i64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (1..=12).contains(&month) && (1..=days).contains(&day)
}
