use crate::kit::*;

programs!(reference);

fn reference(str: String) -> String {
    str.chars().flat_map(|letter| [letter, '\n']).collect()
}
