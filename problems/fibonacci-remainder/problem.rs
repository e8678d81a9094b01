use crate::kit::*;

programs!(reference);

fn reference(n: usize) -> i64 {
    (0..n).fold((0, 1), |(current, next), _| (next, (current + next) % 1_234_567)).0
}
