use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> i64 {
    (0..n).fold((1, 1), |(here, next), _| (next, (here + next) % 1_234_567)).0
}
