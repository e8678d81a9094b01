use crate::kit::*;

programs!(reference);

fn reference(q: usize, r: usize, code: String) -> String {
    code.chars().skip(r).step_by(q).collect()
}
