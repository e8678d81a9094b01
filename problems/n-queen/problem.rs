use crate::kit::*;

programs!(reference);

/// A plain search, so that it owes nothing to the `solver` crate that is judged by it.
fn reference(n: usize) -> usize {
    completions((1 << n) - 1, 0, 0)
}

fn completions(free_columns: u64, falling: u64, rising: u64) -> usize {
    let (mut choices, mut count) = (free_columns & !(falling | rising), 0);
    while choices != 0 {
        let queen = 1 << choices.trailing_zeros();
        choices ^= queen;
        count += completions(free_columns ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    count + usize::from(free_columns == 0)
}
