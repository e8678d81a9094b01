use crate::kit::*;

programs!(reference);

fn reference(my_string: String) -> String {
    let recase =
        |letter: char| if "aA".contains(letter) { 'A' } else { letter.to_ascii_lowercase() };
    my_string.chars().map(recase).collect()
}
