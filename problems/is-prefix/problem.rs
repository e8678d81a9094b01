use crate::kit::*;

programs!(reference);

fn reference(my_string: String, is_prefix: String) -> i64 {
    i64::from(my_string.starts_with(&is_prefix))
}
