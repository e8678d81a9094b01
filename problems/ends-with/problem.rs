use crate::kit::*;

programs!(reference);

fn reference(my_string: String, is_suffix: String) -> i64 {
    i64::from(my_string.ends_with(&is_suffix))
}
