use crate::kit::*;

programs!(reference);

fn reference(num: i64, k: i64) -> i64 {
    num.to_string().find(&k.to_string()).map_or(-1, |index| index as i64 + 1)
}
