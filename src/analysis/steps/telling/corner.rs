//! Three numbers, of which the outer two each share a group of cells with the middle one.

use super::Telling;
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{capitalised, names, several, spelled};
use crate::board::Cell;
use crate::solver::Content;

/// An outer number, and the cells that it shares with the middle one.
struct Arm<'a> {
    number: &'a OpenNumber,
    cells: Vec<Cell>,
}

impl Arm<'_> {
    /// How many cells the number has outside the group.
    fn others(&self) -> i8 {
        self.number.room() - self.cells.len() as i8
    }

    fn mark(&self, slide: Slide) -> Slide {
        slide.marking(&self.cells, Role::GroupOf(self.number.cell))
    }

    fn fewest_mines(&self) -> i8 {
        (self.number.need - self.others()).max(0)
    }
}

impl Telling<'_> {
    fn arms(&self) -> [Arm<'_>; 2] {
        let numbers = &self.step.numbers;
        [&numbers[0], &numbers[2]]
            .map(|number| Arm { number, cells: number.shared_with(&numbers[1]).collect() })
    }

    /// Gives the cells of each arm their letter.
    fn with_arms(&self, slide: Slide) -> Slide {
        self.arms().iter().fold(slide, |slide, arm| arm.mark(slide))
    }

    pub(super) fn upper_bounds(&self) -> Vec<Slide> {
        let ([a, b], middle, naming) = (self.arms(), &self.step.numbers[1], self.naming);
        let (outer, safe, mined) =
            ([a.number, b.number], &self.step.safe[..], &self.step.mined[..]);
        let limits = format!(
            "{} {}",
            self.allows(a.number, &a.cells, &[]),
            self.allows(b.number, &b.cells, &self.known_mines(a.number))
        );
        let mut slides = vec![self.slide("Two groups, each with a limit", &outer, &limits)];
        let needs = capitalised(&self.still_needs(middle, &[]));
        let shares = self.shares([(&a, a.number.need), (&b, b.number.need)]);
        slides.push(if mined.is_empty() {
            let only = self.with_safe_cells(middle, &[], "it has no other cell");
            let text = format!("{needs}. {only}. So it must get {shares}.");
            self.slide("Both groups are full", &[middle], &text)
        } else {
            let rest = self.rest_are_mines(middle, &[], mined);
            let text = format!("{needs}. It can get at most {shares}. {rest}");
            self.proving(&[a.number, middle, b.number], &text, mined, Content::Mine)
        });
        if self.wants(safe) {
            let text = format!(
                "{} does need {shares}. That gives {} all their mines. So their {}.",
                middle.name(naming),
                names(outer, naming),
                self.others_are(safe, Content::Safe)
            );
            slides.push(self.proving(&[a.number, middle, b.number], &text, safe, Content::Safe));
        }
        slides.into_iter().map(|slide| self.with_arms(slide)).collect()
    }

    /// `one from r1c1 and r1c2, and two from r2c3, r3c3 and r4c3`.
    fn shares(&self, arms: [(&Arm, i8); 2]) -> String {
        let share = |(arm, mines): (&Arm, i8)| {
            format!("{} from {}", spelled(mines), self.naming.each(&arm.cells))
        };
        arms.map(share).join(", and ")
    }

    /// How many mines an outer number forces into its arm.
    fn lower_bound(&self, arm: &Arm, heading: &str) -> Slide {
        let text = match arm.others() {
            0 => self.has_the_rest_in(arm.number, &arm.cells),
            others => {
                let (others, these) = (several(others, "cell"), self.naming.these(&arm.cells));
                let room = format!("it has only {others} apart from {these}");
                format!(
                    "{}. {}. So they hold at least {}.",
                    self.still_needs(arm.number, &[]),
                    self.with_safe_cells(arm.number, &[], &room),
                    several(arm.fewest_mines(), "mine")
                )
            }
        };
        arm.mark(self.slide(heading, &[arm.number], &text))
    }

    pub(super) fn lower_bounds(&self) -> Vec<Slide> {
        let ([a, b], middle, naming) = (self.arms(), &self.step.numbers[1], self.naming);
        let (all, safe, mined) =
            ([a.number, middle, b.number], &self.step.safe[..], &self.step.mined[..]);
        let shares = self.shares([&a, &b].map(|arm| (arm, arm.fewest_mines())));
        let full = format!("{}. It gets at least {shares}.", self.still_needs(middle, &[]));
        let filled = if safe.is_empty() {
            self.slide("Both groups are full", &[middle], &format!("{full} So it gets no more."))
        } else {
            let text = format!("{full} So its {}.", self.others_are(safe, Content::Safe));
            self.proving(&all, &text, safe, Content::Safe)
        };
        let mut slides = vec![
            self.lower_bound(&a, "A group that must hold a mine"),
            self.lower_bound(&b, "A second such group"),
            self.with_arms(filled),
        ];
        if self.wants(mined) {
            let text = format!(
                "{} allows only {shares}. That leaves {} short of mines. So their {}.",
                middle.name(naming),
                names([a.number, b.number], naming),
                self.others_are(mined, Content::Mine)
            );
            slides.push(self.with_arms(self.proving(&all, &text, mined, Content::Mine)));
        }
        slides
    }
}
