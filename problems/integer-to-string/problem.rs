use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> String {
    n.to_string()
}
