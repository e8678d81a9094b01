//! Three arrays say which columns and diagonals are taken, so each test takes constant time.

use crate::bits;

struct Taken {
    /// By x.
    columns: Vec<bool>,
    /// By x + y.
    falling: Vec<bool>,
    /// By x - y + n - 1.
    rising: Vec<bool>,
}

pub(crate) fn count(rows: &[u32]) -> u64 {
    let n = rows.len();
    let mut taken = Taken {
        columns: vec![false; n],
        falling: vec![false; 2 * n - 1],
        rising: vec![false; 2 * n - 1],
    };
    place(rows, 0, &mut taken)
}

fn place(rows: &[u32], y: usize, taken: &mut Taken) -> u64 {
    let Some(&open) = rows.get(y) else { return 1 };
    let mut total = 0;
    for x in bits::members(open) {
        let (falling, rising) = (x + y, x + rows.len() - 1 - y);
        if taken.columns[x] || taken.falling[falling] || taken.rising[rising] {
            continue;
        }
        (taken.columns[x], taken.falling[falling], taken.rising[rising]) = (true, true, true);
        total += place(rows, y + 1, taken);
        (taken.columns[x], taken.falling[falling], taken.rising[rising]) = (false, false, false);
    }
    total
}
