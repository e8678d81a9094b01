use crate::kit::*;

programs!(reference);

fn reference(str1: String, str2: String) -> String {
    str1.chars().zip(str2.chars()).flat_map(|(first, second)| [first, second]).collect()
}
