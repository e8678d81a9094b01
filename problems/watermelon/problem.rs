use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> String {
    "수박".chars().cycle().take(n).collect()
}
