use crate::kit::*;

programs!(reference);

fn reference(citations: Vec<usize>) -> usize {
    let is_reached = |&h: &usize| citations.iter().filter(|&&count| count >= h).count() >= h;
    (1..=citations.len()).take_while(is_reached).count()
}
