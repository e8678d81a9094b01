use crate::kit::*;

programs!(reference);

fn reference(x: usize, y: usize, n: usize) -> i64 {
    let mut fewest: Vec<Option<i64>> = vec![None; y + 1];
    fewest[x] = Some(0);
    for number in x..y {
        let Some(steps) = fewest[number] else { continue };
        for next in [number + n, 2 * number, 3 * number] {
            if next <= y && fewest[next].is_none_or(|known| steps + 1 < known) {
                fewest[next] = Some(steps + 1);
            }
        }
    }
    fewest[y].unwrap_or(-1)
}
