use crate::kit::*;

programs!(reference);

fn reference(k: i64, d: i64) -> i64 {
    // A column is never higher than the one before it.
    let (mut highest, mut points) = (d / k, 0);
    for column in 0..=d / k {
        while (column * k).pow(2) + (highest * k).pow(2) > d * d {
            highest -= 1;
        }
        points += highest + 1;
    }
    points
}
