use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> i64 {
    let is_allowed = |number: &i64| number % 3 != 0 && !number.to_string().contains('3');
    (1..).filter(is_allowed).nth(n - 1).unwrap_or_default()
}
