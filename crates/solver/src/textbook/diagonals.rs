//! Three arrays say which columns and diagonals are taken, so each test takes constant time.

use crate::{Obstacle, Step, bits};

struct Taken {
    /// By x.
    columns: Vec<bool>,
    /// By x + y.
    falling: Vec<bool>,
    /// By x - y + n - 1.
    rising: Vec<bool>,
}

pub(crate) fn count(rows: &[u32], watch: &mut impl FnMut(Step)) -> u64 {
    let n = rows.len();
    let mut taken = Taken {
        columns: vec![false; n],
        falling: vec![false; 2 * n - 1],
        rising: vec![false; 2 * n - 1],
    };
    place(rows, 0, &mut taken, watch)
}

fn place(rows: &[u32], y: usize, taken: &mut Taken, watch: &mut impl FnMut(Step)) -> u64 {
    let Some(&open) = rows.get(y) else {
        watch(Step::Solution);
        return 1;
    };
    let mut total = 0;
    for x in bits::members(open) {
        let (falling, rising) = (x + y, x + rows.len() - 1 - y);
        if taken.columns[x] || taken.falling[falling] || taken.rising[rising] {
            let (array, index) = match (taken.columns[x], taken.falling[falling]) {
                (true, _) => ("columns", x),
                (_, true) => ("falling", falling),
                _ => ("rising", rising),
            };
            watch(Step::Reject(x, Obstacle::Taken { array, index }));
            continue;
        }
        (taken.columns[x], taken.falling[falling], taken.rising[rising]) = (true, true, true);
        watch(Step::Place(x));
        total += place(rows, y + 1, taken, watch);
        (taken.columns[x], taken.falling[falling], taken.rising[rising]) = (false, false, false);
        watch(Step::Remove);
    }
    total
}
