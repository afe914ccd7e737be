//! What follows from one number, or from two that overlap. It settles most cells at little cost.

use crate::board::{Cell, Size, Tile, View};
use crate::error::Error;

/// An index into the padded grid. Two spots of border let every rule skip bounds of its own.
pub(crate) type Spot = usize;
const BORDER: usize = 2;

/// No layout agrees with the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    Around(Cell),
    MineCount,
}

impl From<Impossible> for Error {
    fn from(impossible: Impossible) -> Self {
        match impossible {
            Impossible::Around(cell) => Self::data(format_args!(
                "the position is impossible: no layout fits the numbers around {cell}"
            )),
            Impossible::MineCount => Self::data(
                "the position is impossible: no layout fits both the numbers and the mine count",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Known {
    Unknown,
    Mine,
    /// Safe, and not yet dug.
    Safe,
    /// Dug, or off the board.
    Open,
}

/// What lies under a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Mine,
    Safe,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    known: Known,
    /// For a number, which neighbours are unknown: a bit each, in reading order. Otherwise 0.
    unknown: u8,
    /// For a number, how many of those are mines.
    need: i8,
    awaits_pairing: bool,
}

/// A neighbour mask spread over rows of eight bits, so that two numbers' masks can be lined up.
fn spread(mask: u8) -> u64 {
    let mask = u64::from(mask);
    mask & 0b111 | (mask & 0b1000) << 5 | (mask & 0b1_0000) << 6 | (mask >> 5) << 16
}

/// The positions of a mask's bits.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Counting by table is several times faster than `count_ones` on processors' baseline features.
const ONES: [i8; 256] = {
    let (mut table, mut mask) = ([0; 256], 0);
    while mask < 256 {
        table[mask] = mask.count_ones() as i8;
        mask += 1;
    }
    table
};

#[derive(Clone, Debug)]
pub(crate) struct Logic {
    size: Size,
    stride: usize,
    /// From a spot's top left neighbour to each of the eight.
    steps: [usize; 8],
    squares: Vec<Square>,
    unknown_left: usize,
    safe_count: usize,
    mines_left: isize,
    /// Numbers that settle their neighbours alone, or are broken.
    decisive: Vec<u32>,
    /// Numbers that have changed since they were last compared with those around them.
    unpaired: Vec<u32>,
    /// Every number that had unknown neighbours when it opened.
    numbers: Vec<u32>,
    /// Cells as they were found safe. Some may have been dug since.
    found_safe: Vec<u32>,
}

impl Logic {
    pub(crate) fn new(size: Size, mines: usize) -> Self {
        let stride = size.width() + BORDER;
        let border = Square { known: Known::Open, unknown: 0, need: 0, awaits_pairing: false };
        let mut logic = Self {
            size,
            stride,
            steps: [0, 1, 2, stride, stride + 2, 2 * stride, 2 * stride + 1, 2 * stride + 2],
            squares: vec![border; stride * (size.height() + 2 * BORDER) + BORDER],
            unknown_left: size.area(),
            safe_count: 0,
            mines_left: mines.try_into().unwrap_or(isize::MAX),
            decisive: Vec::with_capacity(64),
            unpaired: Vec::with_capacity(128),
            numbers: Vec::with_capacity(256),
            found_safe: Vec::with_capacity(64),
        };
        for row in 0..size.height() as u16 {
            let start = logic.spot(Cell::new(row, 0));
            logic.squares[start..start + size.width()]
                .fill(Square { known: Known::Unknown, ..border });
        }
        logic
    }

    /// Knows which cells of `view` are dug, but none of their numbers. Flags are not evidence.
    pub(crate) fn without_numbers(view: &View, mines: usize) -> Self {
        let mut logic = Self::new(view.size(), mines);
        view.size().cells().for_each(|cell| {
            let (spot, tile) = (logic.spot(cell), view.tile(cell));
            logic.squares[spot].known = match tile {
                Tile::Open(_) => Known::Open,
                Tile::Exploded => Known::Mine,
                _ => Known::Unknown,
            };
            logic.unknown_left -= usize::from(tile.is_dug());
            logic.mines_left -= isize::from(tile == Tile::Exploded);
        });
        logic
    }

    pub(crate) fn of(view: &View, mines: usize) -> Self {
        let mut logic = Self::without_numbers(view, mines);
        view.size().cells().for_each(|cell| {
            if let Tile::Open(number) = view.tile(cell) {
                logic.open(logic.spot(cell), number);
            }
        });
        logic
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + BORDER) * self.stride + usize::from(cell.col) + BORDER
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        let (offset, stride) = ((spot - BORDER * self.stride - BORDER) as u32, self.stride as u32);
        Cell::new((offset / stride) as u16, (offset % stride) as u16)
    }

    /// One more than the last spot.
    pub(crate) fn spot_count(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot - self.stride - 1 + step)
    }

    pub(crate) fn known(&self, spot: Spot) -> Known {
        self.squares[spot].known
    }

    /// Every spot of which this much is known, in reading order.
    pub(crate) fn all(&self, known: Known) -> impl Iterator<Item = Spot> + '_ {
        (0..self.squares.len()).filter(move |&spot| self.known(spot) == known)
    }

    pub(crate) fn count_around(&self, spot: Spot, known: Known) -> u8 {
        self.around(spot).iter().map(|&next| u8::from(self.known(next) == known)).sum()
    }

    pub(crate) fn unknown_left(&self) -> usize {
        self.unknown_left
    }

    /// The mines among the unknown cells.
    pub(crate) fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// Whether this is a number with unknown neighbours.
    pub(crate) fn is_unfinished(&self, spot: Spot) -> bool {
        self.squares[spot].unknown != 0
    }

    pub(crate) fn unfinished(&self) -> impl Iterator<Item = Spot> + '_ {
        self.numbers.iter().map(|&spot| spot as Spot).filter(|&spot| self.is_unfinished(spot))
    }

    pub(crate) fn touches_number(&self, spot: Spot) -> bool {
        self.around(spot).iter().any(|&next| self.is_unfinished(next))
    }

    /// How many mines a number still lacks.
    pub(crate) fn need(&self, number: Spot) -> u8 {
        self.squares[number].need as u8
    }

    pub(crate) fn unknown_around(&self, number: Spot) -> impl Iterator<Item = Spot> + use<> {
        let (corner, steps) = (number - self.stride - 1, self.steps);
        bits(self.squares[number].unknown.into()).map(move |bit| corner + steps[bit & 7])
    }

    /// Learns the number of a dug cell.
    #[inline]
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        self.settle(spot, Content::Safe);
        self.safe_count -= usize::from(self.known(spot) == Known::Safe);
        let (mut unknown, mut need) = (0, number as i8);
        for (bit, next) in self.around(spot).into_iter().enumerate() {
            let known = self.known(next);
            unknown |= u8::from(known == Known::Unknown) << bit;
            need -= i8::from(known == Known::Mine);
        }
        self.squares[spot] = Square { known: Known::Open, unknown, need, awaits_pairing: false };
        if unknown != 0 || need != 0 {
            self.numbers.push(spot as u32);
            self.review(spot);
        }
    }

    /// Learns, or assumes, what an unknown cell is. A known one is left as it is.
    #[inline]
    pub(crate) fn settle(&mut self, spot: Spot, content: Content) {
        if self.known(spot) != Known::Unknown {
            return;
        }
        self.unknown_left -= 1;
        if content == Content::Mine {
            self.squares[spot].known = Known::Mine;
            self.mines_left -= 1;
        } else {
            self.mark_safe(spot);
        }
        let around = self.around(spot);
        let numbers = (0..8).fold(0, |mask, bit| {
            mask | u64::from(self.squares[around[bit]].unknown >> (7 - bit) & 1) << bit
        });
        for bit in bits(numbers) {
            let number = around[bit & 7];
            self.squares[number].unknown &= !(0x80 >> bit);
            self.squares[number].need -= i8::from(content == Content::Mine);
            self.review(number);
        }
    }

    /// Queues a number that has changed for the rule that suits it.
    #[inline]
    fn review(&mut self, number: Spot) {
        let square = &mut self.squares[number];
        if square.need > 0 && square.need < ONES[usize::from(square.unknown)] {
            if !std::mem::replace(&mut square.awaits_pairing, true) {
                self.unpaired.push(number as u32);
            }
        } else if square.unknown != 0 || square.need != 0 {
            self.decisive.push(number as u32);
        }
    }

    /// Follows a mine being put on, or taken off, an unknown cell.
    pub(super) fn recount(&mut self, spot: Spot, change: i8) {
        self.mines_left += isize::from(change);
        for number in self.around(spot) {
            if self.is_unfinished(number) {
                self.squares[number].need += change;
                self.review(number);
            }
        }
    }

    /// Tells no number, so on a known mine it serves only where none around it is unfinished.
    pub(super) fn mark_safe(&mut self, spot: Spot) {
        self.squares[spot].known = Known::Safe;
        self.safe_count += 1;
        self.found_safe.push(spot as u32);
    }

    /// A cell that is safe and not yet dug, which the caller is expected to dig.
    pub(crate) fn take_safe(&mut self) -> Option<Spot> {
        std::iter::from_fn(|| self.found_safe.pop())
            .map(|spot| spot as Spot)
            .find(|&spot| self.squares[spot].known == Known::Safe)
    }

    pub(crate) fn has_safe(&self) -> bool {
        self.safe_count > 0
    }

    /// How many cells are known to be safe and not yet dug.
    pub(crate) fn safe_count(&self) -> usize {
        self.safe_count
    }

    /// Applies both rules until neither finds more.
    pub(crate) fn deduce(&mut self) -> Result<(), Impossible> {
        self.deduce_singly()?;
        while self.deduce_from_a_pair() {
            self.deduce_singly()?;
        }
        Ok(())
    }

    /// A number that has all its mines, or has only just room for them, settles its neighbours.
    #[inline]
    pub(crate) fn deduce_singly(&mut self) -> Result<(), Impossible> {
        while let Some(number) = self.decisive.pop().map(|spot| spot as Spot) {
            let Square { unknown, need, .. } = self.squares[number];
            let room = ONES[usize::from(unknown)];
            if need < 0 || need > room {
                return Err(Impossible::Around(self.cell(number)));
            }
            if need == 0 || need == room {
                let content = if need > 0 { Content::Mine } else { Content::Safe };
                self.unknown_around(number).for_each(|spot| self.settle(spot, content));
            }
        }
        Ok(())
    }

    /// If one number exceeds another by as many cells as it has to itself, those cells are mines,
    /// and the other's own cells are safe. Tells whether it settled anything.
    pub(super) fn deduce_from_a_pair(&mut self) -> bool {
        while let Some(first) = self.unpaired.pop().map(|spot| spot as Spot) {
            self.squares[first].awaits_pairing = false;
            if !self.is_unfinished(first) {
                continue;
            }
            let corner = first - 2 * self.stride - 2;
            let mut partners = 0;
            for row in 0..5 {
                let squares = &self.squares[corner + row * self.stride..][..5];
                partners |= (0..5)
                    .fold(0, |mask, col| mask | u64::from(squares[col].unknown != 0) << col)
                    << (8 * row);
            }
            let ours = spread(self.squares[first].unknown) << 18;
            for place in bits(partners & !(1 << 18)) {
                let second = self.squares[corner + place / 8 * self.stride + place % 8];
                let theirs = spread(second.unknown) << place;
                let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
                let excess = i32::from(self.squares[first].need - second.need);
                let (mines, safe) = match () {
                    () if ours & theirs == 0 || ours == theirs => continue,
                    () if excess == only_ours.count_ones() as i32 => (only_ours, only_theirs),
                    () if -excess == only_theirs.count_ones() as i32 => (only_theirs, only_ours),
                    () => continue,
                };
                for bit in bits(mines | safe) {
                    self.settle(
                        corner + bit / 8 * self.stride + bit % 8 - self.stride - 1,
                        if mines >> bit & 1 == 1 { Content::Mine } else { Content::Safe },
                    );
                }
                self.review(first);
                return true;
            }
        }
        false
    }
}
