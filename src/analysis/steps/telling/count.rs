//! The wording of mine-count steps, and of steps that only the solver's search can prove.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::{MineCount, OpenNumber};
use crate::analysis::steps::words::{
    MOST_NAMED, Naming, capitalised, cells_are, joined, several, spelled,
};
use crate::board::Cell;
use crate::solver::Content;

/// Of more mines or safe cells than these, only those that the story needs are marked.
const MOST_MINES_MARKED: usize = 8;
const MOST_TICKS: usize = 100;
const COUNTED_MINE: Role = Role::Odds(1.0);
/// The labels for the cells of each number in a count, used if there are enough.
const LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

impl Telling<'_> {
    fn all_numbers(&self) -> String {
        let names = self.step.numbers.iter().map(|number| number.name(None, self.naming));
        match (self.naming, self.step.numbers.len()) {
            (_, 1) | (Naming::Written, ..=MOST_NAMED) => joined(names.collect()),
            (Naming::Written, count) => format!("{count} of the numbers"),
            (Naming::Drawn, _) => "the lit numbers".to_owned(),
        }
    }

    /// A slide with all the step's numbers highlighted, and their cells shaded.
    fn slide_of_all(&self, text: &str) -> Slide {
        let lit: Vec<&OpenNumber> = self.step.numbers.iter().collect();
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
    fn region(&self, tally: &MineCount, ending: &str) -> Slide {
        let (left, held) = (tally.left, several(tally.left, "mine"));
        let text = match self.naming {
            Naming::Written if left == 1 => format!("{held} is left{ending}."),
            Naming::Written => format!("{held} are left{ending}."),
            Naming::Drawn if left == tally.mines => {
                format!("the shaded cells hold {held}{ending}.")
            }
            Naming::Drawn => {
                format!("{} That leaves {held} for the shaded cells{ending}.", counted(tally))
            }
        };
        with_the_counted(Slide::new(self.step.pattern, capitalised(&text)), tally)
    }

    /// No mine is left, or no safe cell.
    fn nothing_but_the_count(&self, tally: &MineCount) -> Slide {
        let cells = tally.doubtful.len();
        let (content, ending) = match tally.left {
            0 => (Content::Safe, ", so every other covered cell is safe"),
            _ => (Content::Mine, ", and just as many cells, so each is a mine"),
        };
        if self.naming == Naming::Written {
            return self.with_the_settled(self.region(tally, ending));
        }
        let text = match content {
            Content::Safe => format!("{} That is all of them{ending}.", counted(tally)),
            Content::Mine => format!(
                "{} That leaves {} for the {} in doubt, so the {} {}.",
                counted(tally),
                several(tally.left, "mine"),
                several(cells, "cell"),
                if cells > MOST_MINES_MARKED { "shaded" } else { "marked" },
                cells_are(cells, content)
            ),
        };
        self.with_the_settled(with_the_counted(Slide::new(self.step.pattern, text), tally))
    }

    pub(super) fn count(&self, tally: &MineCount) -> Vec<Slide> {
        let (numbers, mined) = (&self.step.numbers, self.step.mined.len());
        if numbers.is_empty() {
            return vec![self.nothing_but_the_count(tally)];
        }
        let needed: usize = numbers.iter().map(|number| number.need as usize).sum();
        let need = match &numbers[..] {
            [number] if self.naming == Naming::Drawn => {
                format!("needs {} in the shaded cells", number.lack())
            }
            [number] => format!("needs {}", number.lack()),
            _ if numbers.len() > MOST_NAMED => format!("share no cell, and need {needed} mines"),
            _ => {
                let terms: Vec<String> = numbers.iter().map(|it| it.need.to_string()).collect();
                format!("share no cell, and still need {} = {needed} mines", terms.join(" + "))
            }
        };
        let outcome = match mined {
            0 => "That uses up all that are left, so every other cell that was in doubt is safe"
                .to_owned(),
            _ => format!(
                "That leaves {} for {} in doubt, so the other {}",
                several(mined, "mine"),
                several(mined, "other cell"),
                cells_are(mined, Content::Mine)
            ),
        };
        let mut slide = self.slide_of_all(&format!("{} {need}. {outcome}.", self.all_numbers()));
        if (2..=LETTERS.len()).contains(&numbers.len()) {
            for (number, letter) in numbers.iter().zip(LETTERS) {
                slide = slide.marking(&number.unknown, Role::Group(letter));
            }
        }
        let region = self.region(tally, "");
        // The counted mines stay muted, or they would look as if they were in doubt.
        for (&cell, &role) in region.roles.iter().filter(|&(_, &role)| role == COUNTED_MINE) {
            slide.roles.entry(cell).or_insert(role);
        }
        vec![region, self.with_the_settled(slide)]
    }

    pub(super) fn search(&self, tally: Option<&MineCount>) -> Vec<Slide> {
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

fn counted(tally: &MineCount) -> String {
    format!(
        "The board has {}, and the numbers alone find {} (dark or flagged; their proofs are skipped).",
        several(tally.mines, "mine"),
        spelled(tally.mines - tally.left)
    )
}

/// The cells in doubt as a region, with the mines outside it dark, so that they draw no eye.
fn with_the_counted(slide: Slide, tally: &MineCount) -> Slide {
    let role = |&(cell, content): &(Cell, Content)| match content {
        Content::Mine => (cell, COUNTED_MINE),
        Content::Safe => (cell, Role::Known(content)),
    };
    slide.with(tally.settled.iter().map(role)).marking(&tally.doubtful, Role::Area)
}
