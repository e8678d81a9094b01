use crate::kit::*;

programs!(reference);

fn reference(strings: Vec<String>) -> usize {
    tally(strings.iter().map(String::len)).into_values().max().unwrap()
}
