use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    let mut seen = BTreeSet::new();
    my_string.chars().filter(|&letter| seen.insert(letter)).collect()
}
