//! A step in plain words.

use super::step::{Argument, Number, Step, Supposition};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// More cells or numbers than this are counted, and not named.
const MOST_NAMED: usize = 8;
const LABELS: [char; 4] = ['a', 'b', 'c', 'd'];

/// How a sentence points at things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// Beside a picture, which labels the numbers and marks the cells.
    Drawn,
    /// By row and column.
    Written,
}

impl Naming {
    pub(crate) fn cell(self, cell: Cell) -> String {
        match self {
            Self::Drawn => "the marked cell".to_owned(),
            Self::Written => cell.in_sentence(),
        }
    }

    /// A name that can begin a sentence.
    pub(crate) fn opening_cell(self, cell: Cell) -> String {
        match self {
            Self::Drawn => capitalised(&self.cell(cell)),
            Self::Written => self.cell(cell),
        }
    }
}

/// `a, b and c`.
fn joined(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `r1c2 and r1c3`.
pub(crate) fn list(cells: &[Cell]) -> String {
    let more = cells.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    joined(cells.iter().take(MOST_NAMED).map(|cell| cell.in_sentence()).chain(more).collect())
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn spelled(count: impl TryInto<usize>) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let count = count.try_into().unwrap_or(0);
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// `one mine`, `two mines`.
fn several(count: impl TryInto<usize>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{} {noun}{}", spelled(count), if count == 1 { "" } else { "s" })
}

/// `cell is a mine`, `cells are safe`.
fn cells_are(count: usize, content: Content) -> &'static str {
    match (count, content) {
        (1, Content::Safe) => "cell is safe",
        (1, Content::Mine) => "cell is a mine",
        (_, Content::Safe) => "cells are safe",
        (_, Content::Mine) => "cells are mines",
    }
}

impl Content {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Mine => "a mine",
            Self::Safe => "safe",
        }
    }
}

impl Step {
    /// The letter that a picture puts beside one of its numbers, if they need telling apart.
    pub(super) fn label(&self, place: usize) -> Option<char> {
        use Argument::*;
        LABELS
            .get(place)
            .copied()
            .filter(|_| matches!(self.argument, TwoNumbers | Wall | Ceilings | Floors))
    }

    fn name(&self, place: usize, naming: Naming) -> String {
        name(&self.numbers[place], self.label(place), naming)
    }

    /// What one of its numbers lacks: `two mines`, or `two more mines` if it has some.
    fn needs(&self, place: usize) -> String {
        let number = &self.numbers[place];
        several(number.need, if number.has() > 0 { "more mine" } else { "mine" })
    }

    /// All that it says, for a reader who has no picture.
    pub(crate) fn text(&self) -> String {
        let parts: Vec<String> = match &self.argument {
            Argument::Supposition(supposed) => {
                let then =
                    supposed.consequences.iter().map(|step| format!("Then: {}", step.text()));
                [supposed.opening(Naming::Written)]
                    .into_iter()
                    .chain(then)
                    .chain([supposed.ending(Naming::Written)])
                    .collect()
            }
            _ => self
                .reduction(Naming::Written)
                .into_iter()
                .chain([self.sentence(Naming::Written)])
                .collect(),
        };
        parts.join(" ")
    }

    /// What its numbers act as, once their known mines are taken off.
    pub(super) fn reduction(&self, naming: Naming) -> Option<String> {
        let reduced = self.numbers.iter().enumerate().filter(|(_, number)| number.has() > 0);
        let mut clauses =
            reduced.map(|(place, number)| (self.name(place, naming), number.has(), number.need));
        let (name, has, need) = clauses.next().filter(|_| self.is_reduced())?;
        let first = format!(
            "{} has {} already, so it acts as a {need}.",
            capitalised(&name),
            several(has, "mine")
        );
        let others: Vec<String> =
            clauses.map(|(name, _, need)| format!("{name} acts as a {need}")).collect();
        Some(if others.is_empty() {
            first
        } else {
            format!("{first} In the same way {}.", joined(others))
        })
    }

    pub(super) fn sentence(&self, naming: Naming) -> String {
        let sentence = match &self.argument {
            Argument::OneNumber => self.one_number(naming),
            Argument::TwoNumbers => self.two_numbers(naming),
            Argument::Wall => self.wall(naming),
            Argument::Ceilings | Argument::Floors => self.corner(naming),
            Argument::Supposition(supposed) => return supposed.ending(naming),
            Argument::Count { left } => self.count(*left, naming),
            Argument::Search { left } => self.search(*left, naming),
        };
        let listed = [
            ("Safe", &self.safe),
            (if self.mined.len() == 1 { "Mine" } else { "Mines" }, &self.mined),
        ]
        .into_iter()
        .filter(|(_, cells)| naming == Naming::Written && !cells.is_empty())
        .map(|(kind, cells)| format!(" {kind}: {}.", list(cells)));
        [capitalised(&sentence)].into_iter().chain(listed).collect()
    }

    fn one_number(&self, naming: Naming) -> String {
        let (name, shown) = (self.name(0, naming), self.numbers[0].shown);
        if self.pattern == Pattern::Satisfied {
            let mines = if shown == 1 { "mine".to_owned() } else { several(shown, "mine") };
            return match shown {
                0 => format!("{name} touches no mine, so all its neighbours are safe."),
                _ => format!(
                    "{name} already has its {mines}, so its other {}.",
                    cells_are(self.safe.len(), Content::Safe)
                ),
            };
        }
        let verdict = match shown {
            1 => "that is its mine",
            2 => "both are mines",
            _ => "all are mines",
        };
        if self.relies_on.is_empty() {
            format!("{name} touches only {}, so {verdict}.", several(shown, "covered cell"))
        } else {
            format!(
                "apart from what is safe, {name} has only {} left, so {verdict}.",
                several(shown, "cell")
            )
        }
    }

    fn two_numbers(&self, naming: Naming) -> String {
        let [smaller, larger] = [0, 1].map(|place| self.name(place, naming));
        let (few, needs) = (self.numbers[0].need, self.needs(1));
        let safe = cells_are(self.safe.len(), Content::Safe);
        if self.mined.is_empty() {
            return format!(
                "{larger} must have {needs} in the cells that it shares with {smaller}. That fills {smaller}, so its other {safe}."
            );
        }
        let short = format!(
            "{larger} needs {needs}, and can get only {} from the cells that it shares with {smaller}. So its other {}.",
            spelled(few),
            cells_are(self.mined.len(), Content::Mine)
        );
        match self.safe.len() {
            0 => short,
            _ => format!("{short} The shared cells then fill {smaller}, whose other {safe}."),
        }
    }

    fn wall(&self, naming: Naming) -> String {
        let name = |place: usize| self.name(place, naming);
        if self.pattern == Pattern::OneTwoOne {
            format!(
                "{} needs {} in three cells. {} and {} each allow only one in the pair beside them, so both ends are mines and the rest is safe.",
                name(1),
                self.needs(1),
                capitalised(&name(0)),
                name(2)
            )
        } else {
            format!(
                "{} and {} each need two mines in three cells, and get at most one beside {} or {}. So both middle cells are mines, and the rest is safe.",
                name(1),
                name(2),
                name(0),
                name(3)
            )
        }
    }

    fn corner(&self, naming: Naming) -> String {
        let [first, middle, last] = [0, 1, 2].map(|place| self.name(place, naming));
        let [to_first, to_last] = [0, 2].map(|place| {
            let outer = &self.numbers[place];
            let elsewhere = if self.argument == Argument::Floors {
                outer.apart_from(&self.numbers[1]).count()
            } else {
                0
            };
            spelled(outer.need - elsewhere as i8)
        });
        let needs = self.needs(1);
        let (bound, own, theirs) = match self.argument {
            Argument::Floors => {
                ("at least", (&self.safe, Content::Safe), (&self.mined, Content::Mine))
            }
            _ => ("at most", (&self.mined, Content::Mine), (&self.safe, Content::Safe)),
        };
        let results = [("its other", own), ("their other", theirs)]
            .into_iter()
            .filter(|(_, (cells, _))| !cells.is_empty())
            .map(|(whose, (cells, content))| {
                format!("{whose} {}", cells_are(cells.len(), content))
            });
        format!(
            "{middle} needs {needs}. It shares {bound} {to_first} with {first} and {bound} {to_last} with {last}. That only just works, so {}.",
            joined(results.collect())
        )
    }

    fn all_numbers(&self, naming: Naming) -> String {
        match (naming, self.numbers.len()) {
            (_, 1) => self.name(0, naming),
            (Naming::Written, ..=MOST_NAMED) => {
                joined((0..self.numbers.len()).map(|place| self.name(place, naming)).collect())
            }
            (Naming::Written, count) => format!("{count} of the numbers"),
            (Naming::Drawn, _) => "the lit numbers".to_owned(),
        }
    }

    fn count(&self, left: usize, naming: Naming) -> String {
        let needed: usize = self.numbers.iter().map(|number| number.need as usize).sum();
        let numbers = capitalised(&self.all_numbers(naming));
        let need =
            if self.numbers.len() == 1 { "still needs" } else { "share no cell, and still need" };
        let left = mines_left(left);
        match (self.numbers.is_empty(), self.mined.len()) {
            (true, 0) => format!("{left}, so every other covered cell is safe."),
            (true, _) => format!("{left}, and just as many cells, so all are mines."),
            (false, 0) => format!(
                "{left}. {numbers} {need} {}, so every other cell is safe.",
                spelled(needed)
            ),
            (false, cells) => format!(
                "{left}. {numbers} {need} only {}, so the other {}.",
                spelled(needed),
                cells_are(cells, Content::Mine)
            ),
        }
    }

    fn search(&self, left: Option<usize>, naming: Naming) -> String {
        let outcome = match (self.safe.first(), self.mined.first()) {
            (Some(&cell), _) => format!("leaves {} safe", naming.cell(cell)),
            (_, Some(&cell)) => format!("puts a mine on {}", naming.cell(cell)),
            _ => "puts a mine on a cell that the chord digs".to_owned(),
        };
        let numbers = self.all_numbers(naming);
        match left {
            None => format!("every way of giving {numbers} the right mines {outcome}."),
            Some(left) if self.numbers.is_empty() => {
                format!("{}, which {outcome}.", mines_left(left))
            }
            Some(left) => format!(
                "{}. Every way of fitting that many to {numbers} {outcome}.",
                mines_left(left)
            ),
        }
    }
}

fn mines_left(left: usize) -> String {
    format!("{} {} left", several(left, "mine"), if left == 1 { "is" } else { "are" })
}

fn name(number: &Number, label: Option<char>, naming: Naming) -> String {
    let shown = if number.shown == 0 { "blank".to_owned() } else { number.shown.to_string() };
    match (naming, label) {
        (Naming::Written, _) => format!("the {shown} at {}", number.cell.in_sentence()),
        (Naming::Drawn, Some(label)) => format!("the {shown}{label}"),
        (Naming::Drawn, None) => format!("the lit {shown}"),
    }
}

impl Supposition {
    pub(super) fn opening(&self, naming: Naming) -> String {
        format!("Suppose that {} were {}.", naming.cell(self.cell), self.content.in_words())
    }

    pub(super) fn ending(&self, naming: Naming) -> String {
        let fault = match self.broken.has() + self.broken.room() {
            _ if self.broken.need < 0 => {
                format!("would touch {}", several(self.broken.has(), "mine"))
            }
            0 => "would have no cell left for a mine".to_owned(),
            room => format!("would have room for only {}", several(room, "mine")),
        };
        format!(
            "But then {} {fault}. That cannot be, so {} is {}.",
            name(&self.broken, None, naming),
            naming.cell(self.cell),
            self.content.opposite().in_words()
        )
    }
}
