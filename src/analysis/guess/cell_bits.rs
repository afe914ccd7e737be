//! Sets of up to 64 cells. A layout is the set of its mines.

pub(super) type CellBits = u64;
pub(super) const MOST_CELLS: usize = CellBits::BITS as usize;

pub(super) fn cells_in(mut cells: CellBits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The cells that are mines in some of `layouts`, but not in all.
pub(super) fn doubtful_cells(layouts: &[CellBits]) -> CellBits {
    layouts.iter().fold(0, |doubtful, mines| doubtful | (mines ^ layouts[0]))
}

/// For each cell, in how many of `layouts` it is safe.
pub(super) fn times_safe(layouts: &[CellBits]) -> [usize; MOST_CELLS] {
    const LOWEST_BITS: u64 = u64::from_le_bytes([1; 8]);
    let mut safe = [layouts.len(); MOST_CELLS];
    // Each byte of a sum counts the mines of one cell, so one addition serves eight cells.
    for batch in layouts.chunks(u8::MAX.into()) {
        let mut sums = [0; 8];
        for mines in batch {
            for (bit, sum) in sums.iter_mut().enumerate() {
                *sum += mines >> bit & LOWEST_BITS;
            }
        }
        for (bit, sum) in sums.into_iter().enumerate() {
            for (byte, mined) in sum.to_le_bytes().into_iter().enumerate() {
                safe[8 * byte + bit] -= usize::from(mined);
            }
        }
    }
    safe
}
