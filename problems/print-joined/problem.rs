use crate::kit::*;

programs!(reference);

fn reference(str1: String, str2: String) -> String {
    str1 + &str2
}
