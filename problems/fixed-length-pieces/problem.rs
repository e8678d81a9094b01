use crate::kit::*;

programs!(reference);

fn reference(my_str: String, n: usize) -> Vec<String> {
    let characters: Vec<char> = my_str.chars().collect();
    characters.chunks(n).map(String::from_iter).collect()
}
