use crate::kit::*;

programs!(reference);

fn reference(price: i64, money: i64, count: i64) -> i64 {
    ((1..=count).map(|turn| turn * price).sum::<i64>() - money).max(0)
}
