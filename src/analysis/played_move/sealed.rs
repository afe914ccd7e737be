//! Why no number can ever help with a guess.

use std::collections::BTreeSet;

use crate::analysis::mine_share::MineShare;
use crate::analysis::steps::{Naming, Role, Slide, several};
use crate::analysis::unavoidable::SealedRegions;
use crate::board::Cell;
use crate::budget::Budget;
use crate::solver::{CellKnowledge, Content, Estimate, Logic, Spot};

/// The titles of a forced guess.
pub(super) const FORCED: &str = "A forced guess";
pub(super) const FIFTY_FIFTY: &str = "A forced guess: a 50/50";

/// A guess in a region whose mines can lie in several ways that look the same from outside.
pub(super) struct SealedGuess<'a> {
    logic: &'a Logic,
    spot: Spot,
    /// The mines of each way.
    ways: Vec<Vec<Spot>>,
}

impl<'a> SealedGuess<'a> {
    pub(super) fn at(
        logic: &'a Logic,
        estimate: &Estimate,
        cell: Cell,
        budget: &Budget,
    ) -> Option<Self> {
        let spot = logic.spot(cell);
        let ways = SealedRegions::new(logic, estimate, budget).ways_around(spot)?;
        (!ways.is_empty()).then_some(Self { logic, spot, ways })
    }

    pub(super) fn is_fifty_fifty(&self) -> bool {
        self.ways.len() == 2
    }

    /// `share` is that of the guessed cell.
    pub(super) fn slide(&self, share: &MineShare) -> Slide {
        let slide = match &self.ways[..] {
            [one, other] if one.len() == 1 && share.is_fifty_fifty() => {
                self.of_pair([one[0], other[0]], share)
            }
            [one, other] if one.contains(&self.spot) => self.of_two_ways(one, other),
            [one, other] => self.of_two_ways(other, one),
            _ => self.of_many_ways(),
        };
        let title = if self.is_fifty_fifty() { FIFTY_FIFTY } else { FORCED };
        Slide { title: title.to_owned(), ..slide }
    }

    fn of_pair(&self, [one, other]: [Spot; 2], share: &MineShare) -> Slide {
        let [by_one, by_other] = [one, other].map(|spot| BTreeSet::from(self.logic.around(spot)));
        let flanks =
            self.cells_known(CellKnowledge::Mine, by_one.symmetric_difference(&by_other).copied());
        let lack = match flanks[..] {
            [] => "no other cell does".to_owned(),
            _ => format!("every cell that does is a mine {}", Naming::Drawn.kind(&flanks)),
        };
        let mut slide = share.slide(Naming::Drawn).marking(&flanks, Role::Known(Content::Mine));
        slide.text += &format!(
            " Only a number that touches just one of the two could tell which. \
             But {lack}, so it will always be a 50/50."
        );
        slide
    }

    /// The guessed cell is among `with_guess`.
    fn of_two_ways(&self, with_guess: &[Spot], without: &[Spot]) -> Slide {
        let [with_guess, without] =
            [with_guess, without].map(|way| self.cells(way.iter().copied()));
        let [one, other] = [&with_guess, &without].map(|way| Naming::Drawn.group(way));
        let mines = self.certain(CellKnowledge::Mine);
        let subject = if without.len() == 1 { "mine here is" } else { "mines here are" };
        let opening = match mines[..] {
            [] => "The".to_owned(),
            _ => format!("Besides the known {}, the", Naming::Drawn.kind(&mines)),
        };
        let safe = self.certain(CellKnowledge::Safe);
        let even_there = match safe[..] {
            [] => String::new(),
            _ => format!(", even on the safe {}", Naming::Drawn.kind(&safe)),
        };
        let text = format!(
            "{opening} {subject} either {one} or {other}. \
             Both ways give the same numbers all round them{even_there}. \
             So it will always be a 50/50."
        );
        Slide::new("", text)
            .marking(&mines, Role::Known(Content::Mine))
            .marking(&safe, Role::Known(Content::Safe))
            .marking(&with_guess, Role::Group('a'))
            .marking(&without, Role::Group('b'))
    }

    fn of_many_ways(&self) -> Slide {
        let cells = self.cells(self.region());
        let losing = self.ways.iter().filter(|way| way.contains(&self.spot)).count();
        let risk = |spot: Spot| {
            let mined = self.ways.iter().filter(|way| way.contains(&spot)).count();
            (self.logic.cell(spot), Role::Unavoidable(mined as f64 / self.ways.len() as f64))
        };
        let text = format!(
            "The {} cells hold {}, which can lie in {} ways. \
             Every number outside them is the same each way, so waiting cannot help. \
             {} is a mine in {} of the {}.",
            Naming::Drawn.kind(&cells),
            several(self.ways[0].len(), "mine"),
            self.ways.len(),
            Naming::Drawn.cell(self.logic.cell(self.spot)),
            losing,
            self.ways.len()
        );
        Slide::new("", text)
            .marking(&self.certain(CellKnowledge::Mine), Role::Known(Content::Mine))
            .with(self.region().into_iter().map(risk))
    }

    /// The covered cells beside the region's numbers that are `known` mines, or safe.
    fn certain(&self, known: CellKnowledge) -> Vec<Cell> {
        let beside = self.region().into_iter().flat_map(|spot| self.logic.around(spot));
        let numbers = beside.filter(|&next| self.logic.is_unfinished(next));
        self.cells_known(
            known,
            BTreeSet::from_iter(numbers.flat_map(|number| self.logic.around(number))),
        )
    }

    fn region(&self) -> BTreeSet<Spot> {
        self.ways.iter().flatten().copied().collect()
    }

    fn cells_known(
        &self,
        known: CellKnowledge,
        spots: impl IntoIterator<Item = Spot>,
    ) -> Vec<Cell> {
        self.cells(spots.into_iter().filter(|&spot| self.logic.known(spot) == known))
    }

    fn cells(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<Cell> {
        spots.into_iter().map(|spot| self.logic.cell(spot)).collect()
    }
}
