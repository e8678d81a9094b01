use crate::kit::*;

programs!(reference);

fn reference(code: String) -> String {
    // A `1` flips the mode and the index's parity together, so every other letter is kept.
    let kept: String = code.chars().filter(|&character| character != '1').step_by(2).collect();
    if kept.is_empty() { "EMPTY".to_owned() } else { kept }
}
