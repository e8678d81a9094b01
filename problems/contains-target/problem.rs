use crate::kit::*;

programs!(reference);

fn reference(my_string: String, target: String) -> i64 {
    i64::from(my_string.contains(&target))
}
