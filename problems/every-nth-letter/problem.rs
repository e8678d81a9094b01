use crate::kit::*;

programs!(reference);

fn reference(cipher: String, code: usize) -> String {
    cipher.chars().skip(code - 1).step_by(code).collect()
}
