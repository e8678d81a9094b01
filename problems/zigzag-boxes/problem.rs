use crate::kit::*;

programs!(reference);

fn reference(n: usize, w: usize, num: usize) -> usize {
    // The box above mirrors this one about the end of its layer.
    let above = |number: &usize| Some(2 * number.next_multiple_of(w) + 1 - number);
    std::iter::successors(Some(num), above).take_while(|&number| number <= n).count()
}
