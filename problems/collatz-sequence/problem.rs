use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> Vec<i64> {
    let next = |&x: &i64| (x > 1).then_some(if x % 2 == 0 { x / 2 } else { 3 * x + 1 });
    std::iter::successors(Some(n), next).collect()
}
