use crate::kit::*;

programs!(reference);

fn reference(edges: Vec<i64>, n: i64) -> i64 {
    edges.iter().map(|edge| edge / n).product()
}
