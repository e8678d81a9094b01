//! The three arrays of `diagonals` as machine words, so that a whole row is tested at once.

pub(crate) fn count(rows: &[u32]) -> u64 {
    place(rows, 0, 0, 0)
}

/// The words hold the squares of the next row that are attacked from each direction.
fn place(rows: &[u32], columns: u32, rising: u32, falling: u32) -> u64 {
    let Some((&open, later)) = rows.split_first() else {
        return 1;
    };
    let mut safe = open & !(columns | rising | falling);
    let mut total = 0;
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += place(later, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    total
}
