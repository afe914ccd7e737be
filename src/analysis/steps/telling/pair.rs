//! Two numbers that share cells, and the walls that are made of such pairs.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{are, capitalised, names, several, spelled};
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

        vec![match (&self.step.mined[..], self.wants(&self.step.safe)) {
            ([], _) => self.serves_both(larger, smaller, &shared, &safe),
            (_, false) => self.falls_short(smaller, larger, &shared),
            (_, true) => self.settles_both_ends(smaller, larger, &shared, &safe),
        }]
    }

    /// `the 1 allows only one mine in the shared cells`.
    pub(super) fn allows(&self, number: &OpenNumber, cells: &[Cell]) -> String {
        let (name, group) = (number.name(self.naming), self.naming.group(cells));
        format!("{name} allows only {} in {group}", number.lack())
    }

    /// The shared cells cannot give the larger number all its mines.
    fn falls_short(&self, smaller: &OpenNumber, larger: &OpenNumber, shared: &[Cell]) -> Slide {
        let mined: Vec<Cell> = larger.apart_from(smaller).collect();
        let text = format!(
            "{}. {} needs {}, so its other {}.",
            self.allows(smaller, shared),
            capitalised(&larger.name(self.naming)),
            larger.lack(),
            self.naming.cells_are(&mined, Content::Mine)
        );
        self.slide(&[smaller, larger], &text).marking(shared, Role::Shared).marking(&mined, MINE)
    }

    /// The larger number takes its own cells, and all the mines of the smaller one.
    fn settles_both_ends(
        &self,
        smaller: &OpenNumber,
        larger: &OpenNumber,
        shared: &[Cell],
        safe: &[Cell],
    ) -> Slide {
        let (naming, mined) = (self.naming, &self.step.mined);
        let text = format!(
            "{} needs {}, but {} allows only {} in {}. So {} {}, {} has its {} in {}, and {} {}.",
            larger.name(naming),
            larger.lack(),
            smaller.name(naming),
            spelled(smaller.need),
            naming.group(shared),
            naming.each(mined),
            are(mined.len(), Content::Mine),
            smaller.name(naming),
            remaining_mines(smaller),
            naming.kind(shared),
            naming.each(safe),
            are(safe.len(), Content::Safe)
        );
        let slide = self.slide(&[smaller, larger], &text).marking(shared, Role::Shared);
        slide.marking(mined, MINE).marking(safe, SAFE)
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
            "{} has its {} in {}. That is all {} {}needs, so its other {}.",
            inner.name(self.naming),
            remaining_mines(inner),
            self.naming.group(shared),
            outer.name(self.naming),
            if outer.has() > 0 { "still " } else { "" },
            self.naming.cells_are(safe, Content::Safe)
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

/// `mine`, `last two mines`.
fn remaining_mines(number: &OpenNumber) -> String {
    let last = if number.has() > 0 { "last " } else { "" };
    let mines = if number.need == 1 { "mine".to_owned() } else { several(number.need, "mine") };
    format!("{last}{mines}")
}
