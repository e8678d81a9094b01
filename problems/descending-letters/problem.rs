use crate::kit::*;

programs!(reference);

fn reference(s: String) -> String {
    sorted(s.chars()).into_iter().rev().collect()
}
