use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> String {
    format!("{n} is {}", if n % 2 == 0 { "even" } else { "odd" })
}
