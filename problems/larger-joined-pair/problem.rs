use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> i64 {
    let join = |front: i64, back: i64| front * 10_i64.pow(back.ilog10() + 1) + back;
    join(a, b).max(join(b, a))
}
