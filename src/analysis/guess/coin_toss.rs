//! Coin tosses (50/50s): cells whose mines can lie in two ways that no number can tell apart.

use rustc_hash::FxHashMap;

use super::stuck_position::{ROUNDING, StuckPosition, is_dead};
use crate::solver::{CellKnowledge, Content, Logic, Spot};

/// Rows down and columns right.
type Offset = (isize, isize);

/// Cells that are a coin toss if they hold these mines and all their flanks are mines too.
struct CoinTossShape {
    mined: &'static [Offset],
    safe: &'static [Offset],
    /// The cells whose numbers could tell this way from the other.
    flanks: &'static [Offset],
    /// The board scan finds this shape where at most this many flanks are not known mines.
    most_missing: usize,
}

const SHAPES: [CoinTossShape; 3] = [
    CoinTossShape {
        mined: &[(0, 0)],
        safe: &[(0, 1)],
        flanks: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
        most_missing: 1,
    },
    CoinTossShape {
        mined: &[(0, 0)],
        safe: &[(1, 0)],
        flanks: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
        most_missing: 1,
    },
    CoinTossShape {
        mined: &[(0, 0), (1, 1)],
        safe: &[(0, 1), (1, 0)],
        flanks: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
        most_missing: 2,
    },
];

/// The flanks that may be missing when the shapes that contain one given cell are scored.
const MOST_MISSING_FOR_MEMBER: usize = 3;
/// A coin toss with a greater chance of losing the game is also credited to its flanks.
const LIKELY: f64 = 0.025;
/// A toss that cannot be this likely is not worth counting.
const NEGLIGIBLE: f64 = 0.002;

/// Whether a cell is in a chain of numbers that each lack one mine in two cells, where every cell
/// that could show a number sees as many mines either way.
///
/// The review's sealed regions are wider, but the bot needs this narrow case: in it either dig is as
/// good as the other, so the toss can be taken with no search.
pub(super) fn is_certain_toss(position: &StuckPosition, spot: Spot) -> bool {
    (position.risk(spot) - 0.5).abs() < ROUNDING
        && is_hidden(position.logic, &chain_from(position.logic, spot))
}

/// The cells that are tied to `start`: 1 for those that are mines when it is, -1 for the others.
fn chain_from(logic: &Logic, start: Spot) -> FxHashMap<Spot, i32> {
    let is_link = |&number: &Spot| logic.unknown_around(number).count() == 2;
    let (mut sides, mut waiting) = (FxHashMap::default(), vec![(start, 1)]);
    while let Some((spot, side)) = waiting.pop() {
        if sides.insert(spot, side).is_none() {
            let links = logic.around(spot).into_iter().filter(is_link);
            let tied = links.flat_map(|link| logic.unknown_around(link));
            waiting.extend(tied.filter(|&other| other != spot).map(|other| (other, -side)));
        }
    }
    sides
}

fn is_hidden(logic: &Logic, sides: &FxHashMap<Spot, i32>) -> bool {
    let could_show_a_number = |spot: &Spot| {
        !sides.contains_key(spot)
            && (logic.known(*spot) == CellKnowledge::Unknown || logic.is_unfinished(*spot))
    };
    let sees_no_change =
        |spot: Spot| logic.around(spot).iter().filter_map(|next| sides.get(next)).sum::<i32>() == 0;
    let around = sides.keys().flat_map(|&spot| logic.around(spot));
    sides.values().sum::<i32>() == 0 && around.filter(could_show_a_number).all(sees_no_change)
}

/// A shape at a place on the board.
struct Toss {
    mined: Vec<Spot>,
    safe: Vec<Spot>,
    /// The flanks that are not yet known to be mines.
    missing: Vec<Spot>,
}

/// The coin tosses that a position may turn out to hold.
pub(super) struct Tosses<'a> {
    position: &'a StuckPosition<'a>,
    /// The chance of losing to a toss, by its shape's index and its top left cell.
    chances: FxHashMap<(usize, Spot), f64>,
    /// The chance of losing to the likely tosses that a cell is in.
    as_member: FxHashMap<Spot, f64>,
    /// The chance of losing to the likely tosses that a cell flanks.
    as_flank: FxHashMap<Spot, f64>,
    /// Cells that are mines only where they are part of a toss, so that waiting cannot help them.
    pub unavoidable: Vec<Spot>,
}

impl<'a> Tosses<'a> {
    pub(super) fn of(position: &'a StuckPosition<'a>) -> Self {
        let mut tosses = Self {
            position,
            chances: FxHashMap::default(),
            as_member: FxHashMap::default(),
            as_flank: FxHashMap::default(),
            unavoidable: Vec::new(),
        };
        for &corner in &position.unknown {
            for (index, shape) in SHAPES.iter().enumerate() {
                if let Some(toss) = tosses.place(shape, corner, shape.most_missing) {
                    let chance = tosses.chance(&toss);
                    tosses.chances.insert((index, corner), chance);
                    tosses.note(&toss, chance);
                }
            }
        }
        tosses
    }

    fn note(&mut self, toss: &Toss, chance: f64) {
        for &spot in toss.mined.iter().chain(&toss.safe) {
            let is_all_its_risk = (self.position.risk(spot) - chance).abs() < ROUNDING;
            if is_all_its_risk && !is_dead(self.position.logic, spot) {
                self.unavoidable.push(spot);
            }
            if chance > LIKELY {
                *self.as_member.entry(spot).or_default() += chance;
            }
        }
        if chance > LIKELY {
            toss.missing.iter().for_each(|&spot| *self.as_flank.entry(spot).or_default() += chance);
        }
    }

    /// `None` if a cell of the shape is known, a flank is open, or too many flanks are missing.
    fn place(&self, shape: &CoinTossShape, corner: Spot, most_missing: usize) -> Option<Toss> {
        let logic = self.position.logic;
        let spots = |offsets: &'static [Offset]| {
            offsets.iter().map(move |&(down, right)| logic.shifted(corner, down, right))
        };
        let is_unknown = |spot: &Spot| logic.known(*spot) == CellKnowledge::Unknown;
        let missing = spots(shape.flanks).filter(is_unknown);
        let fits = missing.clone().count() <= most_missing
            && spots(shape.mined).chain(spots(shape.safe)).all(|spot| is_unknown(&spot))
            && !spots(shape.flanks).any(|flank| logic.is_unfinished(flank));
        fits.then(|| Toss {
            mined: spots(shape.mined).collect(),
            safe: spots(shape.safe).collect(),
            missing: missing.collect(),
        })
    }

    /// The chance that `toss` turns out to be a 50/50 and that a dig in it loses.
    fn chance(&self, toss: &Toss) -> f64 {
        let position = self.position;
        let mines = || toss.mined.iter().chain(&toss.missing).copied();
        // Cells that touch no number are about independent. The others may all go together.
        let at_most = mines().fold((1.0, 1.0_f64), |(interior, frontier), spot| {
            if position.is_interior(spot) {
                (interior * position.risk(spot), frontier)
            } else {
                (interior, frontier.min(position.risk(spot)))
            }
        });
        if at_most.0 * at_most.1 < NEGLIGIBLE || !position.can_look_ahead() {
            return 0.0;
        }
        let supposed = position.suppose(|logic| {
            mines().for_each(|spot| logic.settle(spot, Content::Mine));
            toss.safe.iter().for_each(|&spot| logic.settle(spot, Content::Safe));
        });
        supposed.and_then(|mut logic| position.count(&mut logic)).map_or(0.0, |(chance, _)| chance)
    }

    /// The chance of losing to the likely tosses that a cell is in or flanks.
    pub(super) fn likely_at(&self, spot: Spot) -> f64 {
        [&self.as_member, &self.as_flank].iter().filter_map(|chances| chances.get(&spot)).sum()
    }

    /// The part of a cell's risk that would be run later anyway, in a toss that digging it settles.
    pub(super) fn risk_run_anyway(&mut self, spot: Spot) -> f64 {
        let own: f64 = (0..SHAPES.len()).map(|index| self.likeliest_with(index, spot)).sum();
        let flanked = self.as_flank.get(&spot).unwrap_or(&0.0);
        (own + flanked).min(self.position.risk(spot)).min(self.position.safety(spot))
    }

    /// The greatest chance among the tosses of one shape that hold `spot`.
    fn likeliest_with(&mut self, index: usize, spot: Spot) -> f64 {
        let (logic, shape) = (self.position.logic, &SHAPES[index]);
        let mut likeliest = 0.0_f64;
        for &(down, right) in shape.mined.iter().chain(shape.safe) {
            let corner = logic.shifted(spot, -down, -right);
            if logic.known(corner) != CellKnowledge::Unknown {
                continue;
            }
            let chance = self.chances.get(&(index, corner)).copied().unwrap_or_else(|| {
                let toss = self.place(shape, corner, MOST_MISSING_FOR_MEMBER);
                toss.map_or(0.0, |toss| self.chance(&toss))
            });
            self.chances.insert((index, corner), chance);
            likeliest = likeliest.max(chance);
        }
        likeliest
    }
}
