//! A reason for a cell's risk that a player can check: the mines that it shares with other cells.

use super::guess::ROUNDING;
use super::steps::{Naming, Role, Slide, several, spelled};
use crate::board::{Cell, Tile, View};
use crate::budget::Budget;
use crate::solver::{CellKnowledge, Content, ESTIMATE_WORK, Estimate, Logic, Spot};
use crate::text::numbers::percent;

/// A risk this near to its share needs no reason for the difference.
const SLIGHT_TILT: f64 = 0.05;
/// A smaller difference in mines is no reason for a tilt.
const FEWEST_EXTRA_MINES: f64 = 0.5;
/// A number may be this much further from the true risk for each fewer cell taken on trust.
const COST_OF_A_PREMISE: f64 = 0.15;
/// More cells than this are counted, and not marked.
const MOST_MARKED: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct MineShare {
    pub cell: Cell,
    risk: f64,
    among: SharingCells,
    /// See [`extra_mines`]. It is worked out only if the share is not the risk.
    extra_mines: Option<f64>,
}

#[derive(Clone, Debug)]
enum SharingCells {
    Number(NumberInDoubt),
    /// The last few cells in doubt, none of which touches a number.
    Last {
        cells: Vec<Cell>,
        need: usize,
    },
    /// The cells that touch no number.
    Interior,
}

/// A number that needs `need` more mines in `cells`.
#[derive(Clone, Debug)]
struct NumberInDoubt {
    cell: Cell,
    need: usize,
    cells: Vec<Cell>,
    /// Its covered neighbours that are certain.
    mines: Vec<Cell>,
    safe: Vec<Cell>,
}

impl NumberInDoubt {
    fn at(logic: &Logic, number: Spot) -> Self {
        let around = |known: CellKnowledge| {
            let spots = logic.around(number).into_iter().filter(|&next| logic.known(next) == known);
            Vec::from_iter(spots.map(|spot| logic.cell(spot)))
        };
        Self {
            cell: logic.cell(number),
            need: logic.need(number).into(),
            cells: around(CellKnowledge::Unknown),
            mines: around(CellKnowledge::Mine),
            safe: around(CellKnowledge::Safe),
        }
    }

    /// Least for the number that best accounts for `risk`, with the least taken on trust.
    fn cost(&self, risk: f64, view: &View) -> f64 {
        let unflagged = self.mines.iter().filter(|&&mine| view.tile(mine) != Tile::Flag).count();
        let share = self.need as f64 / self.cells.len() as f64;
        let misfit = if reads_as(share, risk) {
            self.cells.len() as f64 / 10.0
        } else {
            2.0 + (share - risk).abs()
        };
        misfit + (unflagged + self.safe.len()) as f64 * COST_OF_A_PREMISE
    }

    fn sentence(&self, naming: Naming) -> String {
        let name = match naming {
            Naming::Drawn => format!("The {}", naming.cell(self.cell)),
            Naming::Written => format!("The number at {}", naming.cell(self.cell)),
        };
        let certain = [(&self.mines, "mine"), (&self.safe, "safe cell")];
        let at = if naming == Naming::Written { "at " } else { "" };
        let has =
            certain.into_iter().filter(|(cells, _)| !cells.is_empty()).map(|(cells, noun)| {
                format!("{} {at}{}", several(cells.len(), noun), naming.each(cells))
            });
        let has = Vec::from_iter(has).join(" and ");
        let need = match (self.mines.len(), self.safe.len()) {
            (0, _) => several(self.need, "mine"),
            (_, 0) => format!("{} more", spelled(self.need)),
            _ => several(self.need, "more mine"),
        };
        let verb = if self.safe.is_empty() { "has" } else { "touches" };
        let needs = format!("needs {need} {}", place_of(&self.cells, naming));
        if has.is_empty() {
            format!("{name} {needs}.")
        } else {
            format!("{name} {verb} {has}, and {needs}.")
        }
    }
}

/// Whether two risks differ by no more than the error of floating-point sums.
pub(super) fn is_same_risk(one: f64, other: f64) -> bool {
    (one - other).abs() < ROUNDING
}

/// Whether a reader is given the same figure for an even `share` and for a `risk`.
fn reads_as(share: f64, risk: f64) -> bool {
    is_same_risk(share, risk) || percent(share) == percent(risk)
}

/// `in r1c1 or in r1c2`, `among r1c1, r1c2 and r1c3`.
fn place_of(cells: &[Cell], naming: Naming) -> String {
    match cells {
        [one, other] => format!("in {} or in {}", naming.cell(*one), naming.cell(*other)),
        _ => format!("among {}", naming.each(cells)),
    }
}

/// How many more mines lie beside numbers if `spot` is a mine than if it is safe, on average.
/// `None` unless the other cells are mostly safe, which is what makes fewer mines likelier.
fn extra_mines(logic: &Logic, estimate: &Estimate, spot: Spot, budget: &Budget) -> Option<f64> {
    let (far, density) = (logic.interior().next()?, estimate.interior.filter(|&it| it < 0.5)?);
    let mut mined = logic.clone();
    mined.settle(spot, Content::Mine);
    let given = mined.estimate(&budget.part(ESTIMATE_WORK)).ok().filter(|given| given.exact)?;
    let drawn_in = (density - given.chance(&mined, far)) * logic.interior().count() as f64;
    Some(drawn_in / (1.0 - estimate.chance(logic, spot)))
}

impl MineShare {
    /// `None` unless the odds are exact and `cell` is in doubt. `logic` has learnt all that
    /// `estimate` is certain of.
    pub(super) fn of(
        logic: &Logic,
        estimate: &Estimate,
        view: &View,
        cell: Cell,
        budget: &Budget,
    ) -> Option<Self> {
        let spot = logic.spot(cell);
        if !estimate.exact || logic.known(spot) != CellKnowledge::Unknown {
            return None;
        }
        let risk = estimate.chance(logic, spot);
        let numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
        let clearest = numbers
            .map(|number| NumberInDoubt::at(logic, number))
            .min_by(|one, other| one.cost(risk, view).total_cmp(&other.cost(risk, view)));
        let among = match (clearest, logic.interior().count()) {
            (Some(number), _) => SharingCells::Number(number),
            (None, count) if count == logic.unknown_left() && count <= MOST_MARKED => {
                let cells = logic.interior().map(|spot| logic.cell(spot)).collect();
                SharingCells::Last { cells, need: logic.mines_left().unsigned_abs() }
            }
            (None, _) => SharingCells::Interior,
        };
        let mut share = Self { cell, risk, among, extra_mines: None };
        if !share.is_even() {
            share.extra_mines = extra_mines(logic, estimate, spot, budget);
        }
        Some(share)
    }

    /// The same share with nothing taken on trust: a number's unflagged mines, and its safe cells
    /// but for `proved`, are among those that may hold its mines. `None` if it has none of them.
    pub(super) fn without_premises(&self, view: &View, proved: Cell) -> Option<Self> {
        let SharingCells::Number(mut number) = self.among.clone() else { return None };
        let mines = Vec::from_iter(number.mines.extract_if(.., |it| view.tile(*it) != Tile::Flag));
        let safe = Vec::from_iter(number.safe.extract_if(.., |cell| *cell != proved));
        if mines.is_empty() && safe.is_empty() {
            return None;
        }
        number.need += mines.len();
        number.cells.extend([mines, safe].concat());
        number.cells.sort_unstable();
        Some(Self { among: SharingCells::Number(number), ..*self })
    }

    /// So many mines in so many cells. `None` if the mines are only an average.
    fn odds(&self) -> Option<(usize, usize)> {
        match &self.among {
            SharingCells::Number(NumberInDoubt { need, cells, .. })
            | SharingCells::Last { need, cells } => Some((*need, cells.len())),
            SharingCells::Interior => None,
        }
    }

    /// Whether the risk is just the cell's even share of the mines.
    pub(super) fn is_even(&self) -> bool {
        self.odds().is_none_or(|(mines, cells)| reads_as(mines as f64 / cells as f64, self.risk))
    }

    pub(super) fn is_fifty_fifty(&self) -> bool {
        self.odds() == Some((1, 2)) && self.is_even()
    }

    /// A slide that says which mines the cell shares, and with which cells.
    pub(super) fn slide(&self, naming: Naming) -> Slide {
        let cell = naming.cell(self.cell);
        match &self.among {
            SharingCells::Number(number) => Slide::new("Its risk", number.sentence(naming))
                .with([(number.cell, Role::Number)])
                .marking(&number.mines, Role::Known(Content::Mine))
                .marking(&number.safe, Role::Known(Content::Safe))
                .marking(&number.cells, Role::Shared),
            SharingCells::Last { cells, need } => {
                let (mines, place) = (several(*need, "mine"), place_of(cells, naming));
                Slide::new("Its risk", format!("The board has {mines} left, {place}."))
                    .marking(cells, Role::Shared)
            }
            SharingCells::Interior => Slide::new(
                "Its risk",
                format!(
                    "{cell} touches no number, so it only shares in the mines that are left over."
                ),
            ),
        }
    }

    pub(super) fn slide_with_risk(&self, naming: Naming) -> Slide {
        let slide = self.slide(naming);
        Slide { text: format!("{} {}", slide.text, self.risk_sentence(naming)), ..slide }
    }

    /// The sentence that goes from the share to the risk.
    fn risk_sentence(&self, naming: Naming) -> String {
        let (cell, risk) = (naming.cell(self.cell), percent(self.risk));
        let Some((mines, cells)) = self.odds() else {
            return format!("That makes its risk {risk}, as for every such cell.");
        };
        let even_share = mines as f64 / cells as f64;
        let tilt = self.risk - even_share;
        match self.extra_mines {
            _ if self.is_fifty_fifty() => "Nothing says which, so it is a 50/50.".to_owned(),
            _ if self.is_even() => {
                format!(
                    "Nothing says which, so the risk of {cell} is {mines} in {cells}, or {risk}."
                )
            }
            Some(extra)
                if tilt.abs() >= SLIGHT_TILT && -tilt.signum() * extra >= FEWEST_EXTRA_MINES =>
            {
                let rarer = if tilt < 0.0 { "A mine on" } else { "A safe" };
                format!(
                    "{rarer} {cell} would force extra mines nearby, which is rarer: its risk is {risk}."
                )
            }
            _ => format!(
                "That alone gives {cell} a risk of {}. With the other numbers, it is {risk}.",
                percent(even_share)
            ),
        }
    }
}
