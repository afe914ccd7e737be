//! Three numbers, of which the outer two each share a group of cells with the middle one.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{Naming, cells_are, several, spelled};
use crate::board::Cell;
use crate::solver::Content;

/// An outer number, and the cells that it shares with the middle one.
struct Arm<'a> {
    number: &'a OpenNumber,
    letter: char,
    cells: Vec<Cell>,
    /// `the a cells`.
    name: String,
    /// How many other cells the number has.
    others: i8,
}

impl Telling<'_> {
    fn arms(&self) -> [Arm<'_>; 2] {
        let numbers = &self.step.numbers;
        [(&numbers[0], 'a'), (&numbers[2], 'b')].map(|(number, letter)| {
            let cells: Vec<Cell> = number.shared_with(&numbers[1]).collect();
            let name = self.naming.cells(&cells, &format!("the \"{letter}\" cells"));
            Arm { number, letter, name, others: number.room() - cells.len() as i8, cells }
        })
    }

    fn slide_with_arms(&self, lit: &[&OpenNumber], arms: &[&Arm], text: &str) -> Slide {
        let mut slide = self.slide(lit, text);
        for arm in arms {
            slide = slide.marking(&arm.cells, Role::Group(arm.letter));
        }
        slide
    }

    fn outer_numbers(&self) -> &'static str {
        if self.naming == Naming::Drawn { "the lit numbers" } else { "the outer numbers" }
    }

    pub(super) fn ceilings(&self) -> Vec<Slide> {
        let ([a, b], middle) = (self.arms(), &self.step.numbers[1]);
        let (outer, arms) = ([a.number, b.number], [&a, &b]);
        let [first, last] = self.names(a.number, b.number);
        let [in_a, in_b] = outer.map(|number| spelled(number.need));
        let limits = format!(
            "{first} needs only {}, so {} hold {in_a} at most. Likewise {last} allows only {in_b} in {}.",
            a.number.lack(),
            a.name,
            b.name
        );
        let outcome = match self.step.mined.len() {
            0 => "It touches nothing else, so each group holds exactly that many".to_owned(),
            cells => format!("So its other {}", cells_are(cells, Content::Mine)),
        };
        let short = format!(
            "now take {}. It needs {}, and can get at most {in_a} from {} and {in_b} from {}. {outcome}.",
            middle.name(None, self.naming),
            middle.lack(),
            a.name,
            b.name
        );
        let mut slides = vec![
            self.slide_with_arms(&outer, &arms, &limits),
            self.slide_with_arms(&[middle], &arms, &short).marking(&self.step.mined, MINE),
        ];
        if self.wants(&self.step.safe) {
            let text = format!(
                "so {} hold exactly {}, and {} exactly {in_b}. That is all that {} need, so their other {}.",
                a.name,
                several(a.number.need, "mine"),
                b.name,
                self.outer_numbers(),
                cells_are(self.step.safe.len(), Content::Safe)
            );
            slides.push(self.slide_with_arms(&outer, &arms, &text).marking(&self.step.safe, SAFE));
        }
        slides
    }

    pub(super) fn floors(&self) -> Vec<Slide> {
        let ([a, b], middle) = (self.arms(), &self.step.numbers[1]);
        let (outer, arms) = ([a.number, b.number], [&a, &b]);
        let [in_a, in_b] = arms.map(|arm| spelled(arm.number.need - arm.others));
        let mut slides = Vec::new();
        for arm in arms {
            let text = format!(
                "{} needs {}, and has {} outside {}. So at least {} must be inside.",
                arm.number.name(None, self.naming),
                arm.number.lack(),
                several(arm.others, "cell"),
                arm.name,
                spelled(arm.number.need - arm.others)
            );
            slides.push(self.slide_with_arms(&[arm.number], &[arm], &text));
        }
        let outcome = match self.step.safe.len() {
            0 => "so they can hold no more".to_owned(),
            cells => format!("so its other {}", cells_are(cells, Content::Safe)),
        };
        let full = format!(
            "now take {}. It needs just {}, and gets {in_a} from {} and {in_b} from {}, {outcome}.",
            middle.name(None, self.naming),
            middle.lack(),
            a.name,
            b.name
        );
        slides.push(self.slide_with_arms(&[middle], &arms, &full).marking(&self.step.safe, SAFE));
        if self.wants(&self.step.mined) {
            let text = format!(
                "so {} hold only {in_a}, and {} only {in_b}. That leaves {} short, so their other {}.",
                a.name,
                b.name,
                self.outer_numbers(),
                cells_are(self.step.mined.len(), Content::Mine)
            );
            slides.push(self.slide_with_arms(&outer, &arms, &text).marking(&self.step.mined, MINE));
        }
        slides
    }
}
