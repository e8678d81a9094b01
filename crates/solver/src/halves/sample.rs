//! Estimates which diagonals are the busiest.

use crate::simd::Word;

/// Four times as many would save only 3% of the look-ups.
const SAMPLE_SIZE: usize = 64;

/// For each bit, how many words of a sample have it.
pub(super) struct Sample([u8; 64]);

impl Sample {
    /// `words` is not empty.
    pub(super) fn of<W: Word>(words: &[W]) -> Self {
        let mut counters = [0u64; 8];
        for index in 0..SAMPLE_SIZE {
            let word: u64 = words[index * words.len() / SAMPLE_SIZE].into();
            for (counters, byte) in counters[..W::BITS / 8].iter_mut().zip(word.to_le_bytes()) {
                *counters += BITS_AS_BYTES[usize::from(byte)];
            }
        }
        let bytes = counters.map(u64::to_le_bytes);
        Self(bytes.as_flattened().try_into().expect("eight words are 64 bytes"))
    }

    /// The bit that the most pairs share, taking a word from each sample.
    pub(super) fn busiest_bit<W: Word>(&self, other: &Self) -> Option<W> {
        // With the bit in the score's low byte, this is a plain maximum, which needs no branches.
        let score =
            |bit: usize| (u32::from(self.0[bit]) * u32::from(other.0[bit])) << 8 | bit as u32;
        let best = (0..W::BITS).map(score).max()?;
        (best >> 8 > 0).then(|| W::truncate(1 << (best % 256)))
    }
}

/// Byte `i` of an entry is bit `i` of its index, so one addition steps eight counters.
static BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut index = 1;
    while index < table.len() {
        table[index] = table[index / 2] << 8 | (index % 2) as u64;
        index += 1;
    }
    table
};
