//! The three arrays of `diagonals` as machine words, so that a whole row is tested at once.

use crate::Step;

pub(crate) fn count(rows: &[u32], watch: &mut impl FnMut(Step)) -> u64 {
    place(rows, 0, 0, 0, watch)
}

/// The words hold the squares of the next row that are attacked from each direction.
fn place(
    rows: &[u32],
    columns: u32,
    rising: u32,
    falling: u32,
    watch: &mut impl FnMut(Step),
) -> u64 {
    let Some((&open, later)) = rows.split_first() else {
        watch(Step::Solution);
        return 1;
    };
    let mut safe = open & !(columns | rising | falling);
    watch(Step::Masks { columns, rising, falling, safe });
    let mut total = 0;
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        watch(Step::Place(queen.trailing_zeros() as usize));
        total +=
            place(later, columns | queen, (rising | queen) << 1, (falling | queen) >> 1, watch);
        watch(Step::Remove);
    }
    total
}
