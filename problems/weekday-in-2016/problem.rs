use crate::kit::*;

programs!(reference, validator);

const MONTH_LENGTHS: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

fn reference(month: usize, day: usize) -> &'static str {
    let days_passed = MONTH_LENGTHS[..month - 1].iter().sum::<usize>() + day - 1;
    ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"][days_passed % 7]
}

fn validator(month: usize, day: usize) -> bool {
    day <= MONTH_LENGTHS[month - 1]
}
