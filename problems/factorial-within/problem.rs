use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> usize {
    (1..).take_while(|&i| (1..=i).product::<i64>() <= n).count()
}
