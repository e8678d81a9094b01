use crate::kit::*;

programs!(reference);

fn reference(start: usize, before: usize, after: usize) -> String {
    let slow = 70_usize.saturating_sub(start).div_ceil(before);
    let quick = (100 - start - slow * before).div_ceil(after);
    (1 + slow + quick).to_string()
}
