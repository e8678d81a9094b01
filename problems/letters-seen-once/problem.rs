use crate::kit::*;

programs!(reference);

fn reference(s: String) -> String {
    tally(s.chars())
        .into_iter()
        .filter(|&(_, count)| count == 1)
        .map(|(letter, _)| letter)
        .collect()
}
