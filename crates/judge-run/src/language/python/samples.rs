//! Reads the stacks that Python's `faulthandler` writes during a sampled call.

use std::fmt::Write;

/// A frame of the user's file, which `judge_profile.py` names `<>`.
const OWN_FRAME: &str = "  File \"<>\", line ";

/// Adds a `sample` note for each stack that has a frame of the user's.
pub fn from_stack_dumps(mut notes: String) -> String {
    let mut samples = String::new();
    for line in notes.split("(most recent call first):\n").skip(1).filter_map(innermost_line) {
        let _ = write!(samples, "\nsample {line} 1");
    }
    notes.push_str(&samples);
    notes
}

fn innermost_line(stack: &str) -> Option<usize> {
    // The signal may reach a thread that only waits for the one at work.
    if stack.lines().next()?.contains("threading.py\"") {
        return None;
    }
    let frame = stack.lines().find_map(|frame| frame.strip_prefix(OWN_FRAME))?;
    frame.split_once(" in ")?.0.parse().ok().filter(|line| *line > 0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notes::samples;
    use judge_model::value::strategies::seeded;

    const STACK: &str = "Stack (most recent call first):
  File \"/lib/copy.py\", line 7 in deepcopy
  File \"<>\", line 123 in step
  File \"<>\", line 4 in solution
";

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_stack_that_is_cut_short_blames_no_other_line(whole in 1..4u32, cut in 0..STACK.len()) {
            let counts = samples(&from_stack_dumps(STACK.repeat(whole as usize) + &STACK[..cut]));
            prop_assert_eq!(counts.keys().collect::<Vec<_>>(), [&123]);
            prop_assert!((whole..=whole + 1).contains(&counts[&123]));
        }
    }
}
