use crate::kit::*;

programs!(reference);

fn reference(words: Vec<String>) -> Vec<String> {
    words.into_iter().filter(|word| !word.contains("ad")).collect()
}
