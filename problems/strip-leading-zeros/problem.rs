use crate::kit::*;

programs!(reference, validator);

fn reference(n_str: String) -> String {
    n_str.trim_start_matches('0').to_owned()
}

fn validator(n_str: String) -> bool {
    n_str.parse::<i32>().is_ok_and(|number| number > 0)
}
