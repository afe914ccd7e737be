//! Three numbers, of which the outer two each share a group of cells with the middle one.

use super::{MINE, SAFE, Telling};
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

    fn slide_with_arms(&self, numbers: &[&OpenNumber], text: &str) -> Slide {
        let mut slide = self.slide(numbers, text);
        for arm in self.arms() {
            slide = slide.marking(&arm.cells, Role::GroupOf(arm.number.cell));
        }
        slide
    }

    pub(super) fn ceilings(&self) -> Vec<Slide> {
        let ([a, b], middle, naming) = (self.arms(), &self.step.numbers[1], self.naming);
        let (outer, safe, mined) =
            ([a.number, b.number], &self.step.safe[..], &self.step.mined[..]);
        let outcome = match mined {
            [] => "so both groups are full".to_owned(),
            _ => format!("so its other {}", naming.cells_are(mined, Content::Mine)),
        };
        let limits = format!(
            "{}, and {}. {} needs {}, {outcome}.",
            self.allows(a.number, &naming.kind(&a.cells)),
            self.allows(b.number, &naming.kind(&b.cells)),
            capitalised(&middle.name(naming)),
            middle.lack(),
        );
        let first = self.slide_with_arms(&[a.number, middle, b.number], &limits);
        let mut slides = vec![first.marking(mined, MINE)];
        if self.wants(safe) {
            let text = format!(
                "so {} get all their mines from {} and {}. Their other {}.",
                names(outer, naming),
                naming.group(&a.cells),
                naming.group(&b.cells),
                naming.cells_are(safe, Content::Safe)
            );
            slides.push(self.slide_with_arms(&outer, &text).marking(safe, SAFE));
        }
        slides
    }

    fn floor(&self, arm: &Arm) -> String {
        let (name, group) = (arm.number.name(self.naming), self.naming.group(&arm.cells));
        match arm.others() {
            0 => format!("{name} has {} in {group}.", arm.number.lack()),
            others => format!(
                "{name} needs {}, and only {} can be outside {group}.",
                arm.number.lack(),
                spelled(others)
            ),
        }
    }

    pub(super) fn floors(&self) -> Vec<Slide> {
        let ([a, b], middle, naming) = (self.arms(), &self.step.numbers[1], self.naming);
        let (outer, safe, mined) =
            ([a.number, b.number], &self.step.safe[..], &self.step.mined[..]);
        let floors = format!("{} {}", self.floor(&a), capitalised(&self.floor(&b)));
        let outcome = match safe {
            [] => "so they hold no more".to_owned(),
            _ => format!("so its other {}", naming.cells_are(safe, Content::Safe)),
        };
        let full = format!(
            "that puts {} in {}, and {} in {}. That is all {} needs, {outcome}.",
            several(a.fewest_mines(), "mine"),
            naming.group(&a.cells),
            spelled(b.fewest_mines()),
            naming.group(&b.cells),
            middle.name(naming),
        );
        let mut slides = vec![
            self.slide_with_arms(&outer, &floors),
            self.slide_with_arms(&[middle], &full).marking(safe, SAFE),
        ];
        if self.wants(mined) {
            let text = format!(
                "with no more mines in {} or {}, {} fall short. So their other {}.",
                naming.kind(&a.cells),
                naming.kind(&b.cells),
                names(outer, naming),
                naming.cells_are(mined, Content::Mine)
            );
            slides.push(self.slide_with_arms(&outer, &text).marking(mined, MINE));
        }
        slides
    }
}
