use crate::kit::*;

programs!(reference);

fn reference(str: String, n: usize) -> String {
    str.repeat(n)
}
