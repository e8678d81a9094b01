use crate::kit::*;

programs!(reference);

fn best_in_row(row: &[i64]) -> i64 {
    let step = |(taken, skipped): (i64, i64), amount| (skipped + amount, skipped.max(taken));
    let (taken, skipped) = row.iter().fold((0, 0), step);
    taken.max(skipped)
}

fn reference(money: Vec<i64>) -> i64 {
    best_in_row(&money[1..]).max(money[0] + best_in_row(&money[2..money.len() - 1]))
}
