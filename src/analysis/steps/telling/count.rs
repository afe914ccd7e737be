//! The wording of mine-count steps, and of steps that only the solver's search can prove.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::{MineCount, OpenNumber};
use crate::analysis::steps::words::{
    MOST_NAMED, Naming, are, capitalised, names, several, spelled,
};
use crate::board::Cell;
use crate::solver::Content;

const COUNTED_MINE: Role = Role::Odds(1.0);
/// Of more numbers than this, a count does not say how many mines each has already.
const MOST_REDUCED: usize = 3;

impl Telling<'_> {
    /// A slide that shows the cells in doubt as a region, and the counted mines muted. Every slide
    /// of a count starts from it, so that the region stays the same.
    fn on_the_region(&self, tally: &MineCount, text: &str) -> Slide {
        let role = |&(cell, content): &(Cell, Content)| match content {
            Content::Mine => (cell, COUNTED_MINE),
            Content::Safe => (cell, Role::Known(content)),
        };
        Slide::new(self.step.pattern, capitalised(text))
            .with(tally.settled.iter().map(role))
            .marking(&tally.doubtful, Role::Area)
    }

    fn with_the_settled(&self, slide: Slide) -> Slide {
        slide.marking(&self.step.safe, SAFE).marking(&self.step.mined, MINE)
    }

    fn counted(&self, tally: &MineCount) -> String {
        let found = tally.mines - tally.left;
        let mines = tally.settled.iter().filter(|(_, content)| *content == Content::Mine);
        let mines = Vec::from_iter(mines.map(|&(cell, _)| cell));
        let shown = match self.naming {
            Naming::Drawn if !mines.is_empty() => format!(": {}", self.naming.kind(&mines)),
            _ => String::new(),
        };
        format!(
            "the board has {}, and the numbers show where {} {}{shown}",
            several(tally.mines, "mine"),
            spelled(found),
            if found == 1 { "is" } else { "are" }
        )
    }

    /// How many mines are left for the region.
    fn region(&self, tally: &MineCount) -> Slide {
        let (left, region) = (several(tally.left, "mine"), self.naming.group(&tally.doubtful));
        let text = match tally.mines - tally.left {
            0 => format!("the board has {left}, all in {region}."),
            _ => format!("{}. That leaves {left} for {region}.", self.counted(tally)),
        };
        self.on_the_region(tally, &text)
    }

    /// No mine is left, or no safe cell.
    fn nothing_but_the_count(&self, tally: &MineCount) -> Slide {
        let cells = &tally.doubtful;
        let outcome = match tally.left {
            0 => format!(
                "None is left, so the other {}",
                self.naming.cells_are(cells, Content::Safe)
            ),
            left => format!(
                "That leaves {} for {}, so the {}",
                several(left, "mine"),
                several(cells.len(), "cell"),
                self.naming.cells_are(cells, Content::Mine)
            ),
        };
        self.with_the_settled(
            self.on_the_region(tally, &format!("{}. {outcome}.", self.counted(tally))),
        )
    }

    /// The step's numbers with their cells, and their name. Too many to name have one mark for all
    /// their cells.
    fn numbers_with_their_cells(&self, role: Role) -> (Vec<(Cell, Role)>, String) {
        let numbers = &self.step.numbers;
        let mut cells = Vec::from_iter(numbers.iter().flat_map(|it| &it.unknown).copied());
        cells.sort_unstable();
        cells.dedup();
        let mut roles = Vec::from_iter(cells.iter().map(|&cell| (cell, role)));
        if numbers.len() > MOST_NAMED {
            return (roles, format!("the numbers beside {}", self.naming.group(&cells)));
        }
        roles.extend(self.step.number_roles());
        (roles, names(numbers, self.naming))
    }

    pub(super) fn count(&self, tally: &MineCount) -> Vec<Slide> {
        let (numbers, naming) = (&self.step.numbers, self.naming);
        let (mut roles, named) = self.numbers_with_their_cells(Role::Area);
        let needed: usize = numbers.iter().map(|number| number.need as usize).sum();
        let need = match &numbers[..] {
            [] => return vec![self.nothing_but_the_count(tally)],
            [number] => format!("takes {} in {}", spelled(needed), naming.group(&number.unknown)),
            _ if numbers.len() > MOST_NAMED => format!("take {needed} mines between them"),
            _ => {
                roles.extend(numbers.iter().flat_map(group_of));
                let terms: Vec<String> = numbers.iter().map(|it| it.need.to_string()).collect();
                format!("share no cell, and take {} = {needed}", terms.join(" + "))
            }
        };
        let outcome = match &self.step.mined[..] {
            [] => format!(
                "No mine is left over, so the other {}",
                naming.cells_are(&self.step.safe, Content::Safe)
            ),
            mined => format!(
                "That leaves {} for {}, which {}: {}",
                spelled(mined.len()),
                several(mined.len(), "other cell"),
                are(mined.len(), Content::Mine),
                naming.each(mined)
            ),
        };
        let text = format!("of {} left, {named} {need}. {outcome}.", several(tally.left, "mine"));
        let conclusion = self.with_the_settled(self.on_the_region(tally, &text).with(roles));
        let reduction = self.reduction().filter(|_| numbers.len() <= MOST_REDUCED);
        let reduction =
            reduction.map(|slide| self.on_the_region(tally, &slide.text).with(slide.roles));
        [self.region(tally)].into_iter().chain(reduction).chain([conclusion]).collect()
    }

    pub(super) fn search(&self, tally: Option<&MineCount>) -> Vec<Slide> {
        let settled = self.step.settles().next();
        let outcome = match settled {
            Some((cell, content)) => {
                format!("{} is {}", self.naming.cell(cell), content.in_words())
            }
            None => "the chord opens a mine".to_owned(),
        };
        let Some(tally) = tally else {
            let (roles, named) = self.numbers_with_their_cells(Role::Shared);
            let text = format!("try every way to satisfy {named}. In each one, {outcome}.");
            let known = self.step.relies_on.iter().map(|&(cell, it)| (cell, Role::Known(it)));
            let slide = Slide::new(self.step.pattern, capitalised(&text)).with(known).with(roles);
            return vec![self.with_the_settled(slide)];
        };
        let conclusion = match (settled, &tally.nearest_fit) {
            (Some((cell, content)), Some(fit)) => self.miscount(tally, fit, cell, content),
            _ => {
                let mines = several(tally.left, "mine");
                let text =
                    format!("try every way to place just {mines} there. In each one, {outcome}.");
                self.with_the_settled(self.on_the_region(tally, &text))
            }
        };
        vec![self.region(tally), conclusion]
    }

    /// Shows that if `cell` were not `truth`, the numbers would take the wrong number of mines.
    fn miscount(&self, tally: &MineCount, fit: &[Cell], cell: Cell, truth: Content) -> Slide {
        let others = Vec::from_iter(fit.iter().copied().filter(|&mine| mine != cell));
        let shown = match self.naming {
            Naming::Written if !fit.is_empty() => format!(", such as {}", self.naming.each(fit)),
            Naming::Drawn if !others.is_empty() => {
                format!(", like these {}", self.naming.kind(&others))
            }
            _ => String::new(),
        };
        let text = format!(
            "if {} were {}, the nearest fit would have {}{shown}. But there {} {}, so it is {}.",
            self.naming.cell(cell),
            truth.opposite().in_words(),
            several(fit.len(), "mine"),
            if fit.len() < tally.left { "must be" } else { "can be only" },
            spelled(tally.left),
            truth.in_words()
        );
        self.on_the_region(tally, &text)
            .marking(&others, Role::Implied(Content::Mine))
            .with([(cell, Role::Supposed(truth.opposite()))])
    }
}

fn group_of(number: &OpenNumber) -> impl Iterator<Item = (Cell, Role)> + '_ {
    number.unknown.iter().map(|&cell| (cell, Role::GroupOf(number.cell)))
}
