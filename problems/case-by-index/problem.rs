use crate::kit::*;

programs!(reference);

fn reference(words: Vec<String>) -> Vec<String> {
    let cases = [str::to_lowercase, str::to_uppercase];
    words.iter().zip(cases.iter().cycle()).map(|(word, case)| case(word)).collect()
}
