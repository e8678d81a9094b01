//! Sets of small numbers, held as the bits of a word.

use std::iter;

/// The set of all numbers below `count`.
pub(crate) fn below(count: usize) -> u32 {
    (1 << count) - 1
}

/// The members of `set`, smallest first.
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// The subsets of `set`, in numerical order.
pub(crate) fn subsets(set: u32) -> impl Iterator<Item = u32> + Clone {
    iter::successors(Some(0), move |&subset: &u32| {
        (subset != set).then(|| subset.wrapping_sub(set) & set)
    })
}

/// The lowest `width` bits of `set`, in reverse order.
pub(crate) fn reverse(set: u32, width: usize) -> u32 {
    set.reverse_bits().unbounded_shr(u32::BITS - width as u32)
}
