use crate::kit::*;

programs!(reference);

fn reference(s1: Vec<String>, s2: Vec<String>) -> usize {
    s1.iter().filter(|word| s2.contains(word)).count()
}
