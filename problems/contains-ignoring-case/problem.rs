use crate::kit::*;

programs!(reference);

fn reference(my_string: String, pat: String) -> i64 {
    i64::from(my_string.to_uppercase().contains(&pat.to_uppercase()))
}
