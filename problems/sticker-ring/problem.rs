use crate::kit::*;

programs!(reference);

fn reference(sticker: Vec<i64>) -> i64 {
    let in_row = |row: &[i64]| {
        row.iter().fold((0, 0), |(before, best), value| (best, i64::max(best, before + value))).1
    };
    let beyond_neighbours = sticker.get(2..sticker.len() - 1).unwrap_or_default();
    in_row(&sticker[1..]).max(sticker[0] + in_row(beyond_neighbours))
}
