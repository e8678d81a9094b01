use crate::kit::*;

programs!(reference);

fn reference(str1: String, str2: String) -> i64 {
    i64::from(str2.contains(&str1))
}
