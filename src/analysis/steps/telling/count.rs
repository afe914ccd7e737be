//! Counting the mines that are left, and the solver's word where no rule applies.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::{Number, Tally};
use crate::analysis::steps::words::{
    MOST_NAMED, Naming, capitalised, cells_are, joined, several, spelled,
};
use crate::board::Cell;
use crate::solver::Content;

/// Of more mines or safe cells than these, only those that the story needs are marked.
const MOST_MINES_MARKED: usize = 8;
const MOST_TICKS: usize = 40;

impl Telling<'_> {
    fn all_numbers(&self) -> String {
        let names = self.step.numbers.iter().map(|number| number.name(None, self.naming));
        match (self.naming, self.step.numbers.len()) {
            (_, 1) | (Naming::Written, ..=MOST_NAMED) => joined(names.collect()),
            (Naming::Written, count) => format!("{count} of the numbers"),
            (Naming::Drawn, _) => "the lit numbers".to_owned(),
        }
    }

    /// With all the step's numbers lit, and their cells shaded.
    fn slide_of_all(&self, text: &str) -> Slide {
        let lit: Vec<&Number> = self.step.numbers.iter().collect();
        let cells = lit.iter().flat_map(|number| &number.unknown);
        self.slide(&lit, text).with(cells.map(|&cell| (cell, Role::Shared)))
    }

    fn with_the_settled(&self, mut slide: Slide) -> Slide {
        for (cells, role, most) in
            [(&self.step.safe, SAFE, MOST_TICKS), (&self.step.mined, MINE, MOST_MINES_MARKED)]
        {
            let shows_all = cells.len() <= most || self.naming == Naming::Written;
            let shown = cells.iter().filter(|cell| shows_all || self.wanted.contains(cell));
            slide = slide.with(shown.map(|&cell| (cell, role)));
        }
        slide
    }

    /// The cells in doubt as a region, and how many mines it holds. `ending` ends the sentence.
    fn region(&self, tally: &Tally, ending: &str) -> Slide {
        let Tally { mines, left, ref doubtful } = *tally;
        let (placed, held) = (mines - left, several(left, "mine"));
        let text = match self.naming {
            Naming::Written if left == 1 => format!("{held} is left{ending}."),
            Naming::Written => format!("{held} are left{ending}."),
            Naming::Drawn if placed == 0 => format!("the shaded cells hold {held}{ending}."),
            Naming::Drawn => format!(
                "the board has {}, and the numbers already show {} outside the shaded cells. That \
                 leaves {held} inside{ending}.",
                several(mines, "mine"),
                if left == 0 { "them all".to_owned() } else { spelled(placed) }
            ),
        };
        Slide::new(self.step.pattern, capitalised(&text)).marking(doubtful, Role::Area)
    }

    /// No mine is left, or no safe cell.
    fn nothing_but_the_count(&self, tally: &Tally) -> Slide {
        let cells = tally.doubtful.len();
        let (content, ending) = match tally.left {
            0 => (Content::Safe, ", so every other covered cell is safe"),
            _ => (Content::Mine, ", and just as many cells, so each is a mine"),
        };
        if self.naming == Naming::Written {
            return self.with_the_settled(self.region(tally, ending));
        }
        let placed = match tally.left {
            0 => "them all".to_owned(),
            left => format!("all but {}", spelled(left)),
        };
        let is_a_region =
            cells > if content == Content::Safe { MOST_TICKS } else { MOST_MINES_MARKED };
        let rest =
            if is_a_region { "shaded".to_owned() } else { format!("last {}", spelled(cells)) };
        let text = format!(
            "The board has {}, and the numbers already show {placed} elsewhere. So the {rest} {}.",
            several(tally.mines, "mine"),
            cells_are(cells, content)
        );
        self.with_the_settled(
            Slide::new(self.step.pattern, text).marking(&tally.doubtful, Role::Area),
        )
    }

    pub(super) fn count(&self, tally: &Tally) -> Vec<Slide> {
        let (numbers, mined) = (&self.step.numbers, self.step.mined.len());
        if numbers.is_empty() {
            return vec![self.nothing_but_the_count(tally)];
        }
        let needed: usize = numbers.iter().map(|number| number.need as usize).sum();
        let need = match &numbers[..] {
            [number] => format!("needs {}", number.lack()),
            _ if numbers.len() > MOST_NAMED => format!("share no cell, and need {needed} mines"),
            _ => {
                let terms: Vec<String> = numbers.iter().map(|it| it.need.to_string()).collect();
                format!("share no cell, and still need {} = {needed} mines", terms.join(" + "))
            }
        };
        let outcome = match mined {
            0 => "That uses up all that are left, so every other cell in doubt is safe".to_owned(),
            _ => format!(
                "That leaves {} for {} in doubt, so the other {}",
                several(mined, "mine"),
                several(mined, "other cell"),
                cells_are(mined, Content::Mine)
            ),
        };
        let slide = self.slide_of_all(&format!("{} {need}. {outcome}.", self.all_numbers()));
        vec![self.region(tally, ""), self.with_the_settled(slide)]
    }

    pub(super) fn search(&self, tally: Option<&Tally>) -> Vec<Slide> {
        let cell = |cells: &[Cell]| cells.first().map(|&cell| self.naming.cell(cell));
        let outcome = match (cell(&self.step.safe), cell(&self.step.mined)) {
            (Some(cell), _) => format!("leaves {cell} safe"),
            (_, Some(cell)) => format!("puts a mine on {cell}"),
            _ => "puts a mine on a cell that the chord digs".to_owned(),
        };
        let numbers = self.all_numbers();
        let text = match tally {
            None => format!("every way of giving {numbers} the right mines {outcome}."),
            Some(_) if self.step.numbers.is_empty() => format!("that {outcome}."),
            Some(tally) => format!(
                "every way of placing exactly {} that suits {numbers} {outcome}.",
                several(tally.left, "mine")
            ),
        };
        let conclusion = self.with_the_settled(self.slide_of_all(&text));
        tally.map(|tally| self.region(tally, "")).into_iter().chain([conclusion]).collect()
    }
}
