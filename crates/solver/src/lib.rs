//! Counts the ways to place n queens on an n × n board so that none attacks another.

/// The largest board that can be counted.
pub const MAX_SIZE: u32 = 27;

/// Why a count could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board's size is outside `1..=MAX_SIZE`.
    #[error("the board size must be from 1 to {MAX_SIZE}, not {0}")]
    Size(u32),
}

/// The number of solutions for `n` queens, with the signature that Programmers asks for.
///
/// # Panics
///
/// If `n` is outside `1..=18`: beyond that the answer does not fit an `i32`.
pub fn solution(n: i32) -> i32 {
    assert!((1..=18).contains(&n), "n must be from 1 to 18, not {n}");
    let total = count(n.unsigned_abs()).expect("the size was checked");
    i32::try_from(total).expect("the count fits up to n = 18")
}

/// The number of solutions for `n` queens.
///
/// # Errors
///
/// If `n` is outside `1..=MAX_SIZE`.
pub fn count(n: u32) -> Result<u64, Error> {
    if !(1..=MAX_SIZE).contains(&n) {
        return Err(Error::Size(n));
    }
    Ok(complete((1 << n) - 1, 0, 0))
}

fn complete(columns: u32, left: u32, right: u32) -> u64 {
    if columns == 0 {
        return 1;
    }
    let mut open = columns & !(left | right);
    let mut total = 0;
    while open != 0 {
        let queen = open & open.wrapping_neg();
        open ^= queen;
        total += complete(columns ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    total
}
