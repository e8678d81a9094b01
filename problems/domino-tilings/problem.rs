use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> i64 {
    (0..n).fold((1, 1), |(ways, wider), _| (wider, (ways + wider) % 1_000_000_007)).0
}
