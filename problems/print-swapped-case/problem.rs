use crate::kit::*;

programs!(reference);

fn reference(str: String) -> String {
    let swap = |letter: char| match letter.is_ascii_lowercase() {
        true => letter.to_ascii_uppercase(),
        false => letter.to_ascii_lowercase(),
    };
    str.chars().map(swap).collect()
}
