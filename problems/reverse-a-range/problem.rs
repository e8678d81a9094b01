use crate::kit::*;

programs!(reference);

fn reference(my_string: String, s: usize, e: usize) -> String {
    let mut characters: Vec<char> = my_string.chars().collect();
    characters[s..=e].reverse();
    characters.into_iter().collect()
}
