//! Two numbers that share cells, and the walls that are made of such pairs.

use super::{MINE, SAFE, SHADED, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{Naming, capitalised, cells_are, joined, spelled};
use crate::board::Cell;
use crate::solver::Content;

impl Telling<'_> {
    /// Explains a two-number step. `cleared` cells are shown as unknown, so that they need no
    /// proof.
    pub(super) fn pair(&self, cleared: &[Cell]) -> Vec<Slide> {
        let (smaller, larger) = (&self.step.numbers[0], &self.step.numbers[1]);
        let (mut shared, mut safe): (Vec<Cell>, Vec<Cell>) =
            cleared.iter().partition(|&&cell| larger.touches(cell));
        shared.extend(larger.shared_with(smaller));
        shared.sort_unstable();
        safe.extend(&self.step.safe);

        let mut slides = Vec::new();
        if !self.step.mined.is_empty() {
            slides.push(self.falls_short(smaller, larger, &shared));
        }
        if self.wants(&self.step.safe) {
            let larger = OpenNumber { need: smaller.need, ..larger.clone() };
            let slide = self.serves_both(&larger, smaller, &shared, &safe);
            slides.push(slide.marking(&self.step.mined, Role::Known(Content::Mine)));
        }
        slides
    }

    /// The shared cells cannot give the larger number all its mines.
    fn falls_short(&self, smaller: &OpenNumber, larger: &OpenNumber, shared: &[Cell]) -> Slide {
        let [small, large] = self.names(smaller, larger);
        let mined: Vec<Cell> = larger.apart_from(smaller).collect();
        let text = format!(
            "{small} needs only {}, so {} hold {} at most. {} needs {}, so its other {}.",
            smaller.lack(),
            self.naming.cells(shared, SHADED),
            spelled(smaller.need),
            capitalised(&large),
            larger.lack(),
            cells_are(mined.len(), Content::Mine)
        );
        self.slide(&[smaller, larger], &text).marking(shared, Role::Shared).marking(&mined, MINE)
    }

    /// The mines that `inner` has in the shared cells are all that `outer` needs.
    fn serves_both(
        &self,
        inner: &OpenNumber,
        outer: &OpenNumber,
        shared: &[Cell],
        safe: &[Cell],
    ) -> Slide {
        let [inner_name, outer_name] = self.names(inner, outer);
        let last = if inner.has() > 0 { "last " } else { "" };
        let mines = match inner.need {
            1 => "mine".to_owned(),
            need => format!("{} mines", spelled(need)),
        };
        let text = format!(
            "{inner_name} must have its {last}{mines} among {}. {} touches them too, and needs \
             just {}, so its other {}.",
            self.naming.cells(shared, SHADED),
            capitalised(&outer_name),
            outer.lack(),
            cells_are(safe.len(), Content::Safe)
        );
        self.slide(&[inner, outer], &text).marking(shared, Role::Shared).marking(safe, SAFE)
    }

    /// Explains a 1-2-1 or 1-2-2-1 as a 1-2 from each end.
    pub(super) fn wall(&self) -> Vec<Slide> {
        let row: Vec<&OpenNumber> = self.step.numbers.iter().collect();
        let end = |title: &str, one: &OpenNumber, two: &OpenNumber| {
            let shared: Vec<Cell> = two.shared_with(one).collect();
            Slide { title: title.to_owned(), ..self.falls_short(one, two, &shared) }
        };
        let mut slides = vec![
            end("From one end", row[0], row[1]),
            end("From the other end", row[row.len() - 1], row[row.len() - 2]),
        ];
        if self.naming == Naming::Drawn {
            slides[1].text.insert_str(0, "Set that mine aside for now. ");
        }
        let names = row.iter().map(|number| number.name(None, self.naming)).collect();
        let (numbers, mines) = match self.naming {
            Naming::Drawn => ("the lit numbers".to_owned(), "the two mines just found"),
            Naming::Written => (joined(names), "those two mines"),
        };
        let text = format!(
            "between them, {mines} give each of {numbers} all that it needed. So their other {}.",
            cells_are(self.step.safe.len(), Content::Safe)
        );
        // Every number is now satisfied, so none shows a count of mines still needed.
        let whole =
            self.slide(&row, &text).with(row.iter().map(|it| (it.cell, Role::Number(None))));
        slides.push(whole.marking(&self.step.mined, MINE).marking(&self.step.safe, SAFE));
        slides
    }
}
