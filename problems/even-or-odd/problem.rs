use crate::kit::*;

programs!(reference);

fn reference(num: i64) -> &'static str {
    if num % 2 == 0 { "Even" } else { "Odd" }
}
