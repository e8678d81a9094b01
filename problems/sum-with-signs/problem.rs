use crate::kit::*;

programs!(reference);

fn reference(absolutes: Vec<i64>, signs: Vec<bool>) -> i64 {
    let signed = |(value, is_positive): (i64, bool)| if is_positive { value } else { -value };
    absolutes.into_iter().zip(signs).map(signed).sum()
}
