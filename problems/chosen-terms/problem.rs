use crate::kit::*;

programs!(reference, validator);

fn reference(a: i64, d: i64, included: Vec<bool>) -> i64 {
    (0..).zip(included).filter(|&(_, is_in)| is_in).map(|(index, _)| a + d * index).sum()
}

fn validator(_a: i64, _d: i64, included: Vec<bool>) -> bool {
    included.contains(&true)
}
