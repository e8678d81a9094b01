use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> String {
    (1..=n).map(|stars| "*".repeat(stars) + "\n").collect()
}
