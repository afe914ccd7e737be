//! The stages of Learn, from `lessons/`, and which lessons and boards the player has finished.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::analysis::{Difficulty, Naming, Puzzle, Role, Slide, Task, Topic, steady_marks};
use crate::board::{Cell, Layout, Size};
use crate::cancel::Cancelled;
use crate::error::{Error, Result};
use crate::game::Action;
use crate::program::library::{Home, side_files};
use crate::replay::Replay;
use crate::solver::Content;

const PROGRESS: &str = "lessons.json";

macro_rules! lesson_files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../lessons/", $name, ".toml")))),*] };
}

/// The lesson files in course order. `lessons.json` and `learn` know a lesson by its name.
const FILES: &[(&str, &str)] = lesson_files![
    "rules",
    "flags",
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "reduction",
    "holes",
    "corners",
    "chains",
    "counting",
    "guessing"
];

/// A lesson's place in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson(usize);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LessonText {
    pub title: String,
    /// The stage's idea, in a sentence.
    pub summary: String,
    /// What the stage's exercises, drill and board need.
    pub topics: Vec<Topic>,
    /// How many new positions follow the pages. They go through the topics, and get harder.
    exercises: usize,
    #[serde(rename = "page")]
    pages: Vec<LessonPage>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonPage {
    /// A symbol of `marks` in braces stands for the tiles of its cells.
    text: String,
    task: Task,
    /// `#` is covered and safe, `*` a mine, `F` a flagged mine, and anything else open.
    board: String,
    /// A grid in the board's shape that marks the cells the text mentions. See [`role_of`].
    #[serde(default)]
    marks: String,
    /// The cell to explain, or to find.
    why: Option<[u16; 2]>,
}

pub(crate) struct Exercise {
    /// The text and marks that show until the puzzle is answered.
    pub intro: Slide,
    pub puzzle: Puzzle,
}

impl Lesson {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub(crate) fn first() -> Self {
        Self(0)
    }

    pub(crate) fn name(self) -> &'static str {
        FILES[self.0].0
    }

    pub(crate) fn contents(self) -> Result<LessonText> {
        toml::from_str(FILES[self.0].1)
            .map_err(|error| Error::data(error.message()).at(self.name()))
    }
}

impl LessonText {
    pub(crate) fn exercise_count(&self) -> usize {
        self.pages.len() + self.exercises
    }

    /// Exercise `number`, from 0. The seed varies the practice, and not the pages.
    pub(crate) fn exercise(
        &self,
        number: usize,
        seed: u64,
        cancelled: Cancelled,
    ) -> Result<Exercise> {
        if let Some(page) = self.pages.get(number) {
            let puzzle = page.puzzle()?;
            return Ok(Exercise { intro: page.intro(&puzzle), puzzle });
        }
        let mut practice = Difficulty::ALL
            .into_iter()
            .flat_map(|difficulty| self.topics.iter().map(move |&topic| (topic, difficulty)));
        let (topic, difficulty) = practice
            .nth(number - self.pages.len())
            .ok_or_else(|| Error::refused("the lesson is over"))?;
        let puzzle = Puzzle::on(topic, difficulty, seed, cancelled)?;
        Ok(Exercise { intro: Slide::new("", puzzle.task.prompt()), puzzle })
    }

    /// The stage's whole board. Each seed gives another.
    pub(crate) fn board(&self, seed: u64, cancelled: Cancelled) -> Result<Exercise> {
        let puzzle = Puzzle::whole_board(&self.topics, seed, cancelled)?;
        let text = format!("{} {}", self.summary, puzzle.task.prompt());
        Ok(Exercise { intro: Slide::new("", text), puzzle })
    }
}

/// What a symbol of a page's `marks` stands for. `chance` is that of a mine on its cell.
fn role_of(symbol: char, chance: Option<f64>) -> Option<Role> {
    Some(match symbol {
        'L' | 'M' | 'N' => Role::Number,
        'o' => Role::Shared,
        '?' => Role::Supposed(Content::Mine),
        'a' | 'b' => Role::Group(symbol),
        'k' => Role::Known(Content::Mine),
        '*' => Role::Settled(Content::Mine),
        '+' => Role::Settled(Content::Safe),
        '%' => Role::Odds(chance?),
        _ => return None,
    })
}

impl LessonPage {
    fn intro(&self, puzzle: &Puzzle) -> Slide {
        let mut marked: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        for (cell, symbol) in
            puzzle.view().size().cells().zip(self.marks.lines().flat_map(str::chars))
        {
            marked.entry(symbol).or_default().push(cell);
        }
        let mut slide = Slide::new("", &self.text);
        for (&symbol, cells) in &marked {
            slide.text = slide.text.replace(&format!("{{{symbol}}}"), &Naming::Drawn.each(cells));
            let role = |&cell: &Cell| Some((cell, role_of(symbol, puzzle.odds().chance(cell))?));
            slide.roles.extend(cells.iter().filter_map(role));
        }
        // Numbers that are all `L` are spoken of together, and need not be told apart.
        if marked.contains_key(&'M') {
            steady_marks(std::slice::from_mut(&mut slide), puzzle.view());
        }
        slide
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let symbols: Vec<char> = self.board.lines().flat_map(str::chars).collect();
        let height = self.board.lines().count();
        let size = Size::new(symbols.len() / height.max(1), height)?;
        let mut game = Replay::new(Layout::from_fn(size, |index| "*F".contains(symbols[index])));
        let cells = || size.cells().zip(&symbols);
        for (cell, _) in cells().filter(|&(_, &symbol)| symbol == 'F') {
            game.play(0, Action::Flag, cell)?;
        }
        for (cell, _) in cells().filter(|&(_, &symbol)| !"#*F".contains(symbol)) {
            if game.view().tile(cell).is_diggable() {
                game.play(0, Action::Dig, cell)?;
            }
        }
        Puzzle::new(game, self.task, self.why.map(|[row, col]| Cell::new(row, col)))
    }
}

/// How far the player has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Course {
    /// The stages whose lessons are finished.
    finished: BTreeSet<String>,
    /// The stages whose boards are cleared.
    cleared: BTreeSet<String>,
}

impl Course {
    pub(crate) fn load(home: &Home) -> Self {
        side_files::read_json(home, PROGRESS)
    }

    pub(crate) fn finish(home: &Home, lesson: Lesson) {
        side_files::update_json(home, PROGRESS, |course: &mut Self| {
            _ = course.finished.insert(lesson.name().to_owned())
        });
    }

    pub(crate) fn has_finished(&self, lesson: Lesson) -> bool {
        self.finished.contains(lesson.name())
    }

    pub(crate) fn clear_board(home: &Home, lesson: Lesson) {
        side_files::update_json(home, PROGRESS, |course: &mut Self| {
            _ = course.cleared.insert(lesson.name().to_owned())
        });
    }

    pub(crate) fn has_cleared(&self, lesson: Lesson) -> bool {
        self.cleared.contains(lesson.name())
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.finished.is_empty() && self.cleared.is_empty()
    }
}

#[cfg(test)]
mod tests;
