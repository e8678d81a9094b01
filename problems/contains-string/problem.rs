use crate::kit::*;

programs!(reference);

fn reference(str1: String, str2: String) -> i64 {
    if str1.contains(&str2) { 1 } else { 2 }
}
