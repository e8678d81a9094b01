use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<i64>, k: usize) -> Vec<i64> {
    let mut seen = BTreeSet::new();
    arr.retain(|&value| seen.insert(value));
    arr.resize(k, -1);
    arr
}
