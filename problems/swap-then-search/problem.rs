use crate::kit::*;

programs!(reference);

fn reference(my_string: String, pat: String) -> i64 {
    let swapped: String =
        my_string.chars().map(|letter| if letter == 'A' { 'B' } else { 'A' }).collect();
    i64::from(swapped.contains(&pat))
}
