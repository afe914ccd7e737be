//! Iteration over the sets that are kept as bits.

/// The positions of the bits that are set, from the lowest.
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        // Subtracting 1 clears the lowest bit, and sets only those below it.
        bits &= bits - 1;
        Some(lowest)
    })
}
