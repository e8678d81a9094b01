//! The rows of a table, and the loads that fetch them.
#![allow(unsafe_code)]

use std::array;

use super::{MAX_LANES, Simd};

/// Queries are looked up in groups of this many.
pub(crate) const GROUP: usize = MAX_LANES;
/// The most queries that are located at once.
pub(crate) const BATCH: usize = 512;

/// The row after those that a byte can name. It stays empty.
const EMPTY_ROW: usize = 256;

/// A row for each value of each of a query's four bytes.
///
/// Scalar code takes longer to find a row than vector code takes to use it. So the rows of many
/// queries are located first, by vector code, as offsets in bytes.
#[repr(C, align(64))]
pub(crate) struct Rows<S: Simd> {
    /// Each word is two 16-bit offsets, of a query's bytes 0 and 2. Each names a row.
    even: [u32; BATCH + GROUP],
    /// The same, of bytes 1 and 3.
    odd: [u32; BATCH + GROUP],
    rows: [[S::Vector; EMPTY_ROW + 1]; 4],
}

/// The rows of [`GROUP`] queries.
pub(crate) struct Group<'a, S: Simd> {
    rows: &'a Rows<S>,
    even: &'a [u32; GROUP],
    odd: &'a [u32; GROUP],
}

impl<S: Simd> Rows<S> {
    const ROW_BYTES: u32 = size_of::<S::Vector>() as u32;

    pub(crate) fn new(simd: S) -> Self {
        Self { even: [0; _], odd: [0; _], rows: [[simd.vector(|_| 0); _]; _] }
    }

    #[inline(always)]
    pub(crate) fn of_byte(&mut self, byte: usize) -> &mut [S::Vector; 256] {
        self.rows[byte].first_chunk_mut().expect("a byte has 256 values")
    }

    /// The rows for the `live` bits of the first `count` of `queries`, which go on to a whole
    /// group. The last group is filled up with queries whose first row is empty.
    #[inline(always)]
    pub(crate) fn locate(
        &mut self,
        queries: &[u32],
        count: usize,
        live: u32,
    ) -> impl Iterator<Item = Group<'_, S>> {
        const ALTERNATE_BYTES: u32 = 0x00ff_00ff;
        let groups = count.div_ceil(GROUP);
        let queries = &queries.as_chunks::<GROUP>().0[..groups];
        let (even, odd) = (self.even.as_chunks_mut().0, self.odd.as_chunks_mut().0);
        let masks = [live & ALTERNATE_BYTES, live & !ALTERNATE_BYTES];
        for (&queries, (even, odd)) in queries.iter().zip(even.iter_mut().zip(odd)) {
            *even =
                array::from_fn::<_, GROUP, _>(|lane| (queries[lane] & masks[0]) * Self::ROW_BYTES);
            *odd = array::from_fn::<_, GROUP, _>(|lane| {
                (queries[lane] & masks[1]) / (256 / Self::ROW_BYTES)
            });
            // Else the compiler vectorises across groups, with slow gathers.
            std::hint::black_box(());
        }
        self.even[count..][..GROUP].fill(EMPTY_ROW as u32 * Self::ROW_BYTES);

        let rows = &*self;
        let offsets = rows.even.as_chunks().0[..groups].iter().zip(rows.odd.as_chunks().0);
        offsets.map(move |(even, odd)| Group { rows, even, odd })
    }
}

impl<S: Simd> Group<'_, S> {
    /// The intersection of a query's four rows.
    #[inline(always)]
    pub(crate) fn matches(&self, query: usize) -> S::Vector {
        let row = |byte: usize, offset: u32| {
            // SAFETY: every offset is a multiple of a row's size, up to that of the empty row.
            unsafe { *self.rows.rows[byte].as_ptr().byte_add(offset as usize) }
        };
        let (even, odd) = (self.even[query], self.odd[query]);
        row(0, even & 0xffff) & row(1, odd & 0xffff) & row(2, even >> 16) & row(3, odd >> 16)
    }
}
