//! What follows from one number, or from two that overlap. It settles most cells at little cost.

use super::Impossible;
use super::neighbour_set::{NEIGHBOURS, NeighbourSet};
use super::pair_rule::{self, Conclusion, PlacedNumber};
use super::spots::{Spot, Spots};
use super::window::{Place, PlaceSet};
use crate::board::{Cell, Position, Size, Tile, View};

/// Room for the lists of an Expert board, so that they seldom have to grow.
const USUAL_LIST_LEN: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellKnowledge {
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

impl Content {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Mine => Self::Safe,
            Self::Safe => Self::Mine,
        }
    }

    /// What this chance of a mine makes certain.
    pub(crate) fn of_chance(chance: f64) -> Option<Self> {
        match chance {
            0.0 => Some(Self::Safe),
            1.0 => Some(Self::Mine),
            _ => None,
        }
    }

    pub(crate) fn chance(self) -> f64 {
        f64::from(self == Self::Mine)
    }
}

#[derive(Clone, Copy, Debug)]
struct LogicCell {
    known: CellKnowledge,
    /// A number's unknown neighbours. Empty for any other square.
    unknown: NeighbourSet,
    /// How many of those are mines. Below 0 if the number has too many already.
    need: i8,
    awaits_pairing: bool,
}

impl LogicCell {
    fn without_number(known: CellKnowledge) -> Self {
        Self { known, unknown: NeighbourSet::EMPTY, need: 0, awaits_pairing: false }
    }

    /// How many mines its unknown neighbours could hold.
    fn room(self) -> i8 {
        self.unknown.len() as i8
    }

    /// Whether the number has no unknown neighbours and needs no more mines.
    fn is_satisfied(self) -> bool {
        self.unknown.is_empty() && self.need == 0
    }

    fn placed_at(self, place: Place) -> PlacedNumber {
        PlacedNumber { unknown: PlaceSet::around(place, self.unknown), need: self.need }
    }
}

/// What is known of each cell, kept up to date as numbers open.
#[derive(Clone, Debug)]
pub(crate) struct Logic {
    spots: Spots,
    squares: Vec<LogicCell>,
    unknown_left: usize,
    safe_count: usize,
    mines_left: isize,
    /// Whether the mine count is known, and not just assumed.
    is_counted: bool,
    /// Numbers that settle their neighbours alone, or are broken.
    decisive: Vec<Spot>,
    /// Numbers that have changed since they were last compared with those around them.
    unpaired: Vec<Spot>,
    /// Every number that had unknown neighbours when it opened.
    numbers: Vec<Spot>,
    /// Cells as they were found safe. Some may have been dug since.
    found_safe: Vec<Spot>,
}

impl Logic {
    pub(crate) fn new(size: Size, mines: usize) -> Self {
        let spots = Spots::new(size);
        let mut squares = vec![LogicCell::without_number(CellKnowledge::Open); spots.count()];
        for row in 0..size.height() as u16 {
            let start = spots.spot(Cell::new(row, 0));
            squares[start..start + size.width()]
                .fill(LogicCell::without_number(CellKnowledge::Unknown));
        }
        Self {
            spots,
            squares,
            unknown_left: size.area(),
            safe_count: 0,
            mines_left: isize::saturating_add_unsigned(0, mines),
            is_counted: true,
            decisive: Vec::with_capacity(USUAL_LIST_LEN),
            unpaired: Vec::with_capacity(USUAL_LIST_LEN),
            numbers: Vec::with_capacity(USUAL_LIST_LEN),
            found_safe: Vec::with_capacity(USUAL_LIST_LEN),
        }
    }

    /// Knows which cells of `view` are dug, but none of their numbers. Flags are not evidence.
    pub(crate) fn without_numbers(view: &View, mines: usize) -> Self {
        let mut logic = Self::new(view.size(), mines);
        view.size().cells().for_each(|cell| {
            let (spot, tile) = (logic.spot(cell), view.tile(cell));
            logic.squares[spot].known = match tile {
                Tile::Open(_) => CellKnowledge::Open,
                Tile::Exploded => CellKnowledge::Mine,
                _ => CellKnowledge::Unknown,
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

    pub(crate) fn of_position(position: &Position) -> Self {
        let is_counted = position.mine_count().is_some();
        Self { is_counted, ..Self::of(position.view(), position.mines()) }
    }

    pub(super) fn is_counted(&self) -> bool {
        self.is_counted
    }

    pub(crate) fn size(&self) -> Size {
        self.spots.size
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.spots.spot(cell)
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.spots.cell(spot)
    }

    pub(super) fn spots_per_row(&self) -> usize {
        self.spots.stride
    }

    /// One more than the last spot.
    pub(crate) fn spot_count(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn around(&self, spot: Spot) -> [Spot; NEIGHBOURS] {
        self.spots.around(spot)
    }

    /// The spot up to two rows and two columns from a cell. Off the board, it counts as open.
    pub(crate) fn shifted(&self, spot: Spot, down: isize, right: isize) -> Spot {
        spot.wrapping_add_signed(down * self.spots.stride as isize + right)
    }

    pub(crate) fn known(&self, spot: Spot) -> CellKnowledge {
        self.squares[spot].known
    }

    /// Every spot of which this much is known, in reading order.
    pub(crate) fn all(&self, known: CellKnowledge) -> impl Iterator<Item = Spot> + '_ {
        (0..self.squares.len()).filter(move |&spot| self.known(spot) == known)
    }

    #[inline]
    pub(crate) fn count_around(&self, spot: Spot, known: CellKnowledge) -> u8 {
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
        !self.squares[spot].unknown.is_empty()
    }

    pub(crate) fn unfinished(&self) -> impl Iterator<Item = Spot> + '_ {
        self.numbers.iter().copied().filter(|&spot| self.is_unfinished(spot))
    }

    pub(crate) fn touches_number(&self, spot: Spot) -> bool {
        self.around(spot).iter().any(|&next| self.is_unfinished(next))
    }

    /// How many mines a number still lacks.
    pub(crate) fn need(&self, number: Spot) -> u8 {
        self.squares[number].need as u8
    }

    pub(crate) fn unknown_around(&self, number: Spot) -> impl Iterator<Item = Spot> + use<> {
        let around = self.around(number);
        self.squares[number].unknown.directions().map(move |direction| around[direction.index()])
    }

    /// Learns the numbers among cells that a move has changed.
    pub(crate) fn observe(&mut self, changed: impl IntoIterator<Item = (Cell, Tile)>) {
        for (cell, tile) in changed {
            if let Tile::Open(number) = tile {
                self.open(self.spot(cell), number);
            }
        }
    }

    /// Learns the number of a dug cell.
    #[inline]
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        self.settle(spot, Content::Safe);
        self.safe_count -= usize::from(self.known(spot) == CellKnowledge::Safe);
        let unknown = NeighbourSet::from_fn(|direction| {
            self.known(self.spots.neighbour(spot, direction)) == CellKnowledge::Unknown
        });
        let need = number as i8 - self.count_around(spot, CellKnowledge::Mine) as i8;
        let square = LogicCell { known: CellKnowledge::Open, unknown, need, awaits_pairing: false };
        self.squares[spot] = square;
        if !square.is_satisfied() {
            self.numbers.push(spot);
            self.queue(spot);
        }
    }

    /// Learns, or assumes, what an unknown cell is. A known one is left as it is.
    #[inline]
    pub(crate) fn settle(&mut self, spot: Spot, content: Content) {
        if self.known(spot) != CellKnowledge::Unknown {
            return;
        }
        self.unknown_left -= 1;
        match content {
            Content::Mine => {
                self.squares[spot].known = CellKnowledge::Mine;
                self.mines_left -= 1;
            }
            Content::Safe => self.mark_safe(spot),
        }
        // Finding the numbers first avoids an unpredictable branch at each neighbour.
        let waiting_numbers = NeighbourSet::from_fn(|direction| {
            let neighbour = self.spots.neighbour(spot, direction);
            self.squares[neighbour].unknown.contains(direction.opposite())
        });
        for direction in waiting_numbers.directions() {
            let number = self.spots.neighbour(spot, direction);
            self.squares[number].unknown.remove(direction.opposite());
            self.squares[number].need -= i8::from(content == Content::Mine);
            self.queue(number);
        }
    }

    /// Queues a number that has changed for the rule that suits it.
    #[inline]
    fn queue(&mut self, number: Spot) {
        let square = &mut self.squares[number];
        if 0 < square.need && square.need < square.room() {
            if !square.awaits_pairing {
                square.awaits_pairing = true;
                self.unpaired.push(number);
            }
        } else if !square.is_satisfied() {
            self.decisive.push(number);
        }
    }

    /// Updates the counts after a mine is added to, or removed from, an unknown cell.
    pub(super) fn recount(&mut self, spot: Spot, change: i8) {
        self.mines_left += isize::from(change);
        for number in self.around(spot) {
            if self.is_unfinished(number) {
                self.squares[number].need += change;
                self.queue(number);
            }
        }
    }

    /// Marks a cell safe without updating its numbers. On a known mine, none of those may be
    /// unfinished.
    pub(super) fn mark_safe(&mut self, spot: Spot) {
        self.squares[spot].known = CellKnowledge::Safe;
        self.safe_count += 1;
        self.found_safe.push(spot);
    }

    /// A cell that is safe and not yet dug, which the caller is expected to dig.
    pub(crate) fn take_safe(&mut self) -> Option<Spot> {
        while let Some(spot) = self.found_safe.pop() {
            if self.known(spot) == CellKnowledge::Safe {
                return Some(spot);
            }
        }
        None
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
        self.deduce_from_single_numbers()?;
        while self.deduce_from_a_pair() {
            self.deduce_from_single_numbers()?;
        }
        Ok(())
    }

    /// A number that has all its mines, or has only just room for them, settles its neighbours.
    #[inline]
    pub(crate) fn deduce_from_single_numbers(&mut self) -> Result<(), Impossible> {
        while let Some(number) = self.decisive.pop() {
            let (need, room) = (self.squares[number].need, self.squares[number].room());
            if need < 0 || need > room {
                return Err(Impossible::Around(self.cell(number)));
            }
            if need == 0 || need == room {
                let content = if need == 0 { Content::Safe } else { Content::Mine };
                for direction in self.squares[number].unknown.directions() {
                    self.settle(self.spots.neighbour(number, direction), content);
                }
            }
        }
        Ok(())
    }

    /// Applies the rule for two numbers to the first pair that it fits. Tells whether there was one.
    pub(super) fn deduce_from_a_pair(&mut self) -> bool {
        while let Some(number) = self.unpaired.pop() {
            self.squares[number].awaits_pairing = false;
            if let Some(Conclusion { mines, safe }) = self.compare_with_near_numbers(number) {
                for place in mines.union(safe).places() {
                    let content = if mines.contains(place) { Content::Mine } else { Content::Safe };
                    self.settle(self.spots.in_window(number, place), content);
                }
                // The number has not yet been compared with all those near it.
                self.queue(number);
                return true;
            }
        }
        false
    }

    /// The first conclusion from `number` and a nearby number, in the window around `number`.
    fn compare_with_near_numbers(&self, number: Spot) -> Option<Conclusion> {
        if !self.is_unfinished(number) {
            return None;
        }
        self.conclusions_with(number).next()
    }

    /// All that the rule for two numbers proves as things stand, in reading order. The caller has
    /// to settle it, since these numbers are not compared again until they change.
    pub(super) fn proved_by_pairs(&mut self) -> Vec<(Spot, Content)> {
        let mut proved = Vec::new();
        while let Some(number) = self.unpaired.pop() {
            self.squares[number].awaits_pairing = false;
            if !self.is_unfinished(number) {
                continue;
            }
            for Conclusion { mines, safe } in self.conclusions_with(number) {
                let spot = |place| self.spots.in_window(number, place);
                proved.extend(mines.places().map(|place| (spot(place), Content::Mine)));
                proved.extend(safe.places().map(|place| (spot(place), Content::Safe)));
            }
        }
        proved.sort_unstable_by_key(|&(spot, _)| spot);
        proved.dedup();
        proved
    }

    /// What an unfinished number proves with each of those near it, in the window around it.
    #[inline]
    fn conclusions_with(&self, number: Spot) -> impl Iterator<Item = Conclusion> + '_ {
        let square_at = move |place| self.squares[self.spots.in_window(number, place)];
        let centre = self.squares[number].placed_at(Place::CENTRE);
        let partners = PlaceSet::near_centre(|place| !square_at(place).unknown.is_empty());
        partners
            .places()
            .filter_map(move |place| pair_rule::conclude(centre, square_at(place).placed_at(place)))
    }
}
