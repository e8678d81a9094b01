use crate::kit::*;

programs!(reference, validator);

fn reference(storage: i64, usage: i64, change: Vec<i64>) -> i64 {
    dry_month(storage, usage, &change, 0)
}

/// `round_up` is the hundredths that are added before a month's use is rounded down.
fn dry_month(mut storage: i64, mut usage: i64, change: &[i64], round_up: i64) -> i64 {
    for (month, percent) in (0..).zip(change) {
        usage = (usage * (100 + percent) + round_up) / 100;
        storage -= usage;
        if storage < 0 {
            return month;
        }
    }
    -1
}

fn validator(storage: i64, usage: i64, change: Vec<i64>) -> bool {
    dry_month(storage, usage, &change, 0) == dry_month(storage, usage, &change, 99)
}
