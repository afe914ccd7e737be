//! Two numbers that share cells, and the walls that are made of such pairs.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{capitalised, names, several, spelled};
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

        if self.step.mined.is_empty() {
            return vec![self.serves_both(larger, smaller, &shared, &safe)];
        }
        let mut slides = vec![self.falls_short(smaller, larger, &shared)];
        if self.wants(&self.step.safe) {
            slides.push(self.fills_the_smaller(smaller, larger, &shared, &safe));
        }
        slides
    }

    /// `the 1 allows at most one mine in` the `group` of cells.
    pub(super) fn allows(&self, number: &OpenNumber, group: &str) -> String {
        format!("{} allows at most {} in {group}", number.name(self.naming), number.lack())
    }

    /// The shared cells cannot give the larger number all its mines.
    fn falls_short(&self, smaller: &OpenNumber, larger: &OpenNumber, shared: &[Cell]) -> Slide {
        let mined: Vec<Cell> = larger.apart_from(smaller).collect();
        let text = format!(
            "{}. {} needs {}{}, and {}, so its other {}.",
            self.allows(smaller, &self.naming.group(shared)),
            capitalised(&larger.name(self.naming)),
            spelled(larger.need),
            if larger.has() > 0 { " more" } else { "" },
            self.naming.subtraction(larger.need, smaller.need),
            self.naming.cells_are(&mined, Content::Mine)
        );
        self.slide(&[smaller, larger], &text).marking(shared, Role::Shared).marking(&mined, MINE)
    }

    /// After [`Self::falls_short`], the rest of the larger number's mines satisfy the smaller one.
    fn fills_the_smaller(
        &self,
        smaller: &OpenNumber,
        larger: &OpenNumber,
        shared: &[Cell],
        safe: &[Cell],
    ) -> Slide {
        let text = format!(
            "that leaves {} for {}, in {}. {}",
            several(smaller.need, "more mine"),
            larger.name(self.naming),
            self.naming.group(shared),
            self.is_all_it_needs(smaller, safe)
        );
        let slide = self.slide(&[smaller, larger], &text).marking(shared, Role::Shared);
        slide.marking(&self.step.mined, Role::Known(Content::Mine)).marking(safe, SAFE)
    }

    fn is_all_it_needs(&self, number: &OpenNumber, safe: &[Cell]) -> String {
        format!(
            "That is all {} {}needs, so its other {}.",
            number.name(self.naming),
            if number.has() > 0 { "still " } else { "" },
            self.naming.cells_are(safe, Content::Safe)
        )
    }

    /// The mines that `inner` has in the shared cells are all that `outer` needs.
    fn serves_both(
        &self,
        inner: &OpenNumber,
        outer: &OpenNumber,
        shared: &[Cell],
        safe: &[Cell],
    ) -> Slide {
        let text = format!(
            "{} {} in {}. {}",
            inner.name(self.naming),
            match (inner.has(), inner.need) {
                (0, 1) => "has its mine".to_owned(),
                (0, _) => format!("has its {}", inner.lack()),
                _ => format!("has {}", inner.lack()),
            },
            self.naming.group(shared),
            self.is_all_it_needs(outer, safe)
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
        let text = format!(
            "those two mines, {}, satisfy {}. So their other {}.",
            self.naming.each(&self.step.mined),
            names(&self.step.numbers, self.naming),
            self.naming.cells_are(&self.step.safe, Content::Safe)
        );
        vec![
            end("From one end", row[0], row[1]),
            end("From the other end", row[row.len() - 1], row[row.len() - 2]),
            self.slide(&row, &text).marking(&self.step.mined, MINE).marking(&self.step.safe, SAFE),
        ]
    }
}
