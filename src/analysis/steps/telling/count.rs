//! The wording of mine-count steps.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::steady_marks::GROUP_LETTERS;
use crate::analysis::steps::step::{MineCount, NearestFit, OpenNumber};
use crate::analysis::steps::words::{
    MOST_NAMED, Naming, are, capitalised, joined, several, spelled,
};
use crate::board::Cell;
use crate::solver::Content;

/// Of more numbers than this, a count gives only the sum.
const MOST_SPELLED_OUT: usize = 3;

impl Telling<'_> {
    /// The cells in doubt as a region, and the known mines dimmed.
    fn on_the_region(&self, mine_count: &MineCount, text: &str) -> Slide {
        // A safe cell far from the region would only draw the eye.
        let is_near = |cell: Cell| {
            mine_count.doubtful.iter().any(|other| other.distance(cell) == 1)
                || self.step.numbers.iter().any(|number| number.touches(cell))
        };
        let role = |&(cell, content): &(Cell, Content)| match content {
            Content::Mine => Some((cell, Role::EarlierMine)),
            Content::Safe => is_near(cell).then_some((cell, Role::Known(content))),
        };
        Slide::new(self.step.pattern, capitalised(text))
            .with(mine_count.settled.iter().filter_map(role))
            .marking(&mine_count.doubtful, Role::Area)
    }

    /// How many mines are left, as a sentence that lacks its end.
    fn mines_left(&self, mine_count: &MineCount) -> String {
        let (found, left) = (mine_count.mines - mine_count.left, several(mine_count.left, "mine"));
        if found == 0 {
            return format!("the board has {left}");
        }
        if mine_count.is_on_the_counter() {
            return format!("all the flags are right, and the counter shows {left} left");
        }
        let (flagged, bare): (Vec<Cell>, Vec<Cell>) =
            mine_count.known_mines().partition(|cell| mine_count.flags.contains(cell));
        let kinds = [flagged, bare].into_iter().filter(|cells| !cells.is_empty());
        let shown = match self.naming {
            Naming::Drawn => {
                format!(", dimmed as {}", joined(kinds.map(|it| self.naming.kind(&it)).collect()))
            }
            Naming::Written => String::new(),
        };
        if mine_count.left == 0 {
            let all = match found {
                1 => "the only mine".to_owned(),
                _ => format!("all {}", several(found, "mine")),
            };
            return format!("the numbers give away {all}{shown}. None is left");
        }
        format!(
            "of the board's {}, {} {} known already{shown}. That leaves {left}",
            several(mine_count.mines, "mine"),
            spelled(found),
            if found == 1 { "is" } else { "are" }
        )
    }

    pub(super) fn count(&self, mine_count: &MineCount) -> Vec<Slide> {
        let (numbers, naming) = (&self.step.numbers, self.naming);
        let mut safe = self.step.safe.clone();
        if mine_count.left == 0 && naming == Naming::Drawn {
            // With no mine left, it does not matter how a cell came to be safe.
            let settled =
                mine_count.settled.iter().filter(|(_, content)| *content == Content::Safe);
            safe.extend(settled.map(|&(cell, _)| cell));
        }
        let (rest, content, role) = match &self.step.mined[..] {
            [] => (&safe[..], Content::Safe, SAFE),
            mined => (mined, Content::Mine, MINE),
        };
        let others = match content {
            Content::Safe => format!("so the other {}", naming.cells_are(rest, content)),
            Content::Mine => format!(
                "for {}, which {}: {}",
                several(rest.len(), "other cell"),
                are(rest.len(), content),
                naming.each(rest)
            ),
        };
        if numbers.is_empty() {
            let text = format!("{}, {others}.", self.mines_left(mine_count));
            return vec![self.on_the_region(mine_count, &text).marking(rest, role)];
        }

        // The cells are lettered from the start, so that a mark means the same cells on both slides.
        let with_letters = |text: &str| {
            self.on_the_region(mine_count, text).with(numbers.iter().flat_map(group_of))
        };
        let region = with_letters(&format!(
            "{}, in {}.",
            self.mines_left(mine_count),
            self.region(mine_count, rest)
        ));
        let balance = match (content, mine_count.left) {
            (Content::Mine, left) => {
                format!("That leaves {} of the {}", spelled(rest.len()), several(left, "mine"))
            }
            (Content::Safe, 1) => "That is the last mine,".to_owned(),
            (Content::Safe, left) => format!("Those are the last {} mines,", spelled(left)),
        };
        let is_beside = |&mine: &Cell| numbers.iter().any(|number| number.touches(mine));
        let conclusion = with_letters(&format!("{}. {balance} {others}.", self.needs(mine_count)))
            .marking(
                &Vec::from_iter(mine_count.known_mines().filter(is_beside)),
                Role::Known(Content::Mine),
            )
            .with(self.step.number_roles())
            .marking(rest, role);
        vec![region, conclusion]
    }

    /// The step's numbers, in the order in which their cells are lettered.
    fn numbers_by_letter(&self) -> Vec<&OpenNumber> {
        let mut numbers = Vec::from_iter(&self.step.numbers);
        numbers.sort_by_key(|number| number.unknown.iter().min());
        numbers
    }

    /// Names the cells in doubt: those of each number, and the `rest`.
    fn region(&self, mine_count: &MineCount, rest: &[Cell]) -> String {
        let (numbers, naming) = (self.numbers_by_letter(), self.naming);
        if naming == Naming::Written {
            return naming.group(&mine_count.doubtful);
        }
        if numbers.len() > MOST_SPELLED_OUT {
            return format!("the lettered cells and {}", naming.group(rest));
        }
        let groups = numbers.iter().map(|number| &number.unknown[..]).chain([rest]);
        format!("the {} cells", joined(groups.map(|cells| naming.kind(cells)).collect()))
    }

    /// What the step's numbers need, each in its own cells.
    fn needs(&self, mine_count: &MineCount) -> String {
        let (numbers, naming) = (self.numbers_by_letter(), self.naming);
        if let [number] = &numbers[..] {
            let mines =
                Vec::from_iter(mine_count.known_mines().filter(|&mine| number.touches(mine)));
            let has = match naming {
                Naming::Drawn if !mines.is_empty() => format!(" has {}, and", naming.each(&mines)),
                _ => String::new(),
            };
            let (name, group) = (number.name(naming), naming.group(&number.unknown));
            return format!("{name}{has} needs {} in {group}", number.lack());
        }
        if naming == Naming::Drawn && numbers.len() > MOST_SPELLED_OUT {
            let total: usize = numbers.iter().map(|number| number.need as usize).sum();
            let terms = Vec::from_iter(numbers.iter().map(|number| number.need.to_string()));
            let sum =
                if terms.len() > MOST_NAMED { String::new() } else { terms.join(" + ") + " = " };
            let key = if numbers.len() <= GROUP_LETTERS.len() {
                "each letter marks the cells of one number"
            } else {
                "the lettered cells belong to numbers that share none"
            };
            return format!("{key}. They still need {sum}{total} mines");
        }
        let need = |number: &OpenNumber| {
            let more = if number.has() > 0 { " more" } else { "" };
            let (name, cells) = (number.name(naming), naming.kind(&number.unknown));
            format!("{name} needs {}{more} in {cells}", spelled(number.need))
        };
        joined(numbers.into_iter().map(need).collect())
    }

    /// A count for which no numbers add up. `outcome` is what the solver's search found.
    pub(super) fn count_by_search(&self, mine_count: &MineCount, outcome: &str) -> Vec<Slide> {
        let text = format!(
            "{}, in {}.",
            self.mines_left(mine_count),
            self.naming.group(&mine_count.doubtful)
        );
        let conclusion = match (self.step.settles().next(), &mine_count.nearest_fit) {
            (Some((cell, content)), Some(fit)) => self.miscount(mine_count, fit, cell, content),
            _ => {
                let mines = several(mine_count.left, "mine");
                let text =
                    format!("the solver tried every way to put {mines} there. In each, {outcome}.");
                self.with_the_settled(self.on_the_region(mine_count, &text))
            }
        };
        vec![self.on_the_region(mine_count, &text), conclusion]
    }

    /// Shows that if `cell` were not `truth`, the numbers would take the wrong number of mines.
    fn miscount(
        &self,
        mine_count: &MineCount,
        fit: &NearestFit,
        cell: Cell,
        truth: Content,
    ) -> Slide {
        let naming = self.naming;
        let shown = match fit.mines.len() {
            0 => String::new(),
            1..=MOST_NAMED => format!(", such as {}", naming.each(&fit.mines)),
            _ => format!(", such as {}", naming.group(&fit.mines)),
        };
        let (mines, left) = (several(fit.mines.len(), "mine"), spelled(mine_count.left));
        let verb = if mine_count.left == 1 { "is" } else { "are" };
        let clash = match (fit.is_extreme, fit.mines.len()) {
            (false, _) => {
                format!(
                    "The numbers then fit {mines}{shown}, but never the {left} that {verb} left"
                )
            }
            (true, 0) => format!("Then no mine fits in, but {left} {verb} left"),
            (true, count) if count > mine_count.left => {
                format!(
                    "The numbers then take at least {mines}{shown}. But only {left} {verb} left"
                )
            }
            (true, _) => {
                format!("The numbers then allow at most {mines}{shown}. But {left} {verb} left")
            }
        };
        let text = format!(
            "suppose that {} is {}. {clash}, so it is {}.",
            naming.cell(cell),
            truth.opposite().in_words(),
            truth.in_words()
        );
        self.on_the_region(mine_count, &text)
            .marking(&fit.mines, Role::Implied(Content::Mine))
            .with([(cell, Role::Supposed(truth.opposite()))])
    }
}

fn group_of(number: &OpenNumber) -> impl Iterator<Item = (Cell, Role)> + '_ {
    number.unknown.iter().map(|&cell| (cell, Role::GroupOf(number.cell)))
}
