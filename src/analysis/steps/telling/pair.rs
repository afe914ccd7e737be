//! Two numbers that share cells, and the walls that are made of such pairs.

use super::{MINE, Telling};
use crate::analysis::steps::slide::{Role, Slide, columns};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{Naming, capitalised, names, several, spelled};
use crate::board::Cell;
use crate::solver::Content;

/// What a row of a narrow terminal holds, and what can be read on one slide.
const ROW_COLUMNS: usize = 78;
const SLIDE_COLUMNS: usize = 185;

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
            slides.extend(self.falls_short(smaller, larger, &shared));
        }
        if slides.is_empty() || self.wants(&self.step.safe) {
            let need = smaller.need;
            let larger = OpenNumber { need, unknown: shared.clone(), ..larger.clone() };
            slides.extend(self.serves_both(&larger, smaller, &shared, &safe));
        }
        slides
    }

    /// How many mines `number` allows in a `group` of its cells. `named` are mines just spoken of.
    pub(super) fn allows(&self, number: &OpenNumber, group: &[Cell], named: &[Cell]) -> String {
        let (name, cells) = (capitalised(&number.name(self.naming)), self.naming.each(group));
        if number.has() == 0 {
            let (mines, these) = (several(number.need, "mine"), self.naming.these(group));
            return format!("{name} allows at most {mines} in {these}.");
        }
        let has = self.has(number.has(), &self.known_mines(number), named);
        let fit = if number.need == 1 { "fits" } else { "fit" };
        format!("{name} {has}, so only {} more {fit} in {cells}.", spelled(number.need))
    }

    /// The mines that `number` cannot get from a `group` of cells fill its other cells, `mined`.
    pub(super) fn rest_are_mines(
        &self,
        number: &OpenNumber,
        group: &[Cell],
        mined: &[Cell],
    ) -> String {
        let cells = match mined.len() {
            1 => "only other cell".to_owned(),
            count => several(count, "other cell"),
        };
        let rest = format!(
            "that {} {} for its {cells}: {}.",
            if self.is_supposing { "would leave" } else { "leaves" },
            several(mined.len(), "mine"),
            self.naming.each(mined)
        );
        self.with_safe_cells(number, group, &rest)
    }

    /// The shared cells cannot give the larger number all its mines.
    fn falls_short(
        &self,
        smaller: &OpenNumber,
        larger: &OpenNumber,
        shared: &[Cell],
    ) -> Vec<Slide> {
        let mined: Vec<Cell> = larger.apart_from(smaller).collect();
        let rest = |named: &[Cell]| {
            format!(
                "{}, but {} can give only {}. {}",
                capitalised(&self.still_needs(larger, named)),
                self.naming.each(shared),
                spelled(smaller.need),
                self.rest_are_mines(larger, shared, &mined)
            )
        };
        self.about_shared_cells(shared, smaller, &self.allows(smaller, shared, &[]), rest, |text| {
            self.proving(&[smaller, larger], text, &mined, Content::Mine)
        })
    }

    /// The `opening` sentence about `number`, and the `rest`: on one slide if they fit, or else on two.
    /// `rest` is given the mines that its slide has named already.
    fn about_shared_cells(
        &self,
        shared: &[Cell],
        number: &OpenNumber,
        opening: &str,
        rest: impl Fn(&[Cell]) -> String,
        conclusion: impl Fn(&str) -> Slide,
    ) -> Vec<Slide> {
        let whole = format!("{opening} {}", rest(&self.known_mines(number)));
        let fits = columns(&whole) <= SLIDE_COLUMNS
            && whole.split(". ").all(|row| columns(row) < ROW_COLUMNS);
        let slides = if fits || self.naming == Naming::Written {
            vec![conclusion(&whole)]
        } else {
            vec![
                self.slide("Counting what a number has left", &[number], opening),
                conclusion(&rest(&[])),
            ]
        };
        slides.into_iter().map(|slide| slide.marking(shared, Role::Shared)).collect()
    }

    /// All that `number` still needs is in a `group` of its cells.
    pub(super) fn has_the_rest_in(&self, number: &OpenNumber, group: &[Cell]) -> String {
        let (name, these) = (number.name(self.naming), self.naming.these(group));
        let sentence = match (number.has(), number.need) {
            (0, 1) => format!("{name} must have its mine in {these}."),
            (0, need) => format!("{name} must have its {} in {these}.", several(need, "mine")),
            (count, need) => {
                let has = self.has(count, &self.known_mines(number), &[]);
                let last = if need == 1 { "one is".to_owned() } else { spelled(need) + " are" };
                format!("{name} {has}, so its last {last} in {}.", self.naming.each(group))
            }
        };
        self.with_safe_cells(number, group, &sentence)
    }

    /// The mines that `inner` has in the shared cells are all that `outer` needs.
    fn serves_both(
        &self,
        inner: &OpenNumber,
        outer: &OpenNumber,
        shared: &[Cell],
        safe: &[Cell],
    ) -> Vec<Slide> {
        let (name, cells) = (capitalised(&outer.name(self.naming)), self.naming.each(shared));
        let is_full = |named: &[Cell]| match (outer.has(), outer.need) {
            (0, 1) => format!("{name} also touches {cells}, so its mine is there too. So"),
            (0, _) => format!("{name} also touches {cells}, so all its mines are there too. So"),
            (count, need) => format!(
                "{name} {}, plus the {} in {cells}. That is all it needs, so",
                self.has(count, &self.known_mines(outer), named),
                several(need, "mine")
            ),
        };
        let rest = |named: &[Cell]| {
            format!("{} its {}.", is_full(named), self.others_are(safe, Content::Safe))
        };
        self.about_shared_cells(shared, inner, &self.has_the_rest_in(inner, shared), rest, |text| {
            self.proving(&[outer, inner], text, safe, Content::Safe)
        })
    }

    /// Explains a 1-2-1 or 1-2-2-1 as a 1-2 from each end.
    pub(super) fn wall(&self) -> Vec<Slide> {
        let row: Vec<&OpenNumber> = self.step.numbers.iter().collect();
        let end = |one: &OpenNumber, two: &OpenNumber| {
            self.falls_short(one, two, &Vec::from_iter(two.shared_with(one)))
        };
        let mut mines = Vec::from_iter(row.iter().flat_map(|number| self.known_mines(number)));
        mines.extend(&self.step.mined);
        mines.sort_unstable();
        mines.dedup();
        let text = format!(
            "{} now have all their mines: {}. So their {}.",
            names(&self.step.numbers, self.naming),
            self.naming.each(&mines),
            self.others_are(&self.step.safe, Content::Safe)
        );
        let mut ends = vec![end(row[0], row[1]), end(row[row.len() - 1], row[row.len() - 2])];
        if self.wants(&self.step.safe) || !self.wants(&self.step.mined) {
            ends.push(vec![self.proving(&row, &text, &self.step.safe, Content::Safe)]);
        } else {
            let is_wanted =
                |slide: &Slide| self.wanted.iter().any(|it| slide.roles.get(it) == Some(&MINE));
            ends.retain(|end| end.iter().any(is_wanted));
        }
        ends.concat()
    }
}
