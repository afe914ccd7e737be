//! The lessons in `lessons/`, and which of them the player has finished.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::analysis::{Difficulty, Puzzle, Role, Slide, Task, Topic};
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
    /// The topics to practise after the pages, each at every difficulty.
    practice: Vec<Topic>,
    #[serde(rename = "page")]
    pages: Vec<LessonPage>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonPage {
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

    pub(crate) fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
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
        self.pages.len() + self.practice.len() * Difficulty::ALL.len()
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
            .flat_map(|difficulty| self.practice.iter().map(move |&topic| (topic, difficulty)));
        let (topic, difficulty) = practice
            .nth(number - self.pages.len())
            .ok_or_else(|| Error::refused("the lesson is over"))?;
        let puzzle = Puzzle::on(topic, difficulty, seed, cancelled)?;
        Ok(Exercise { intro: Slide::new("", puzzle.task.prompt()), puzzle })
    }
}

/// What a symbol of a page's `marks` stands for. `chance` is that of a mine on its cell.
fn role_of(symbol: char, chance: Option<f64>) -> Option<Role> {
    Some(match symbol {
        'L' => Role::Number(None),
        '0'..='8' => Role::Number(Some(symbol as u8 - b'0')),
        'o' => Role::Shared,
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
        let symbols = puzzle.view().size().cells().zip(self.marks.lines().flat_map(str::chars));
        let role = |(cell, symbol)| Some((cell, role_of(symbol, puzzle.odds().chance(cell))?));
        Slide::new("", &self.text).with(symbols.filter_map(role))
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
    finished: BTreeSet<String>,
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

    pub(crate) fn is_untouched(&self) -> bool {
        self.finished.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Advice, Pattern, PuzzleAnswer};
    use crate::board::Tile;
    use crate::budget::Budget;
    use crate::cancel::NEVER;

    fn solve(puzzle: &mut Puzzle) -> Option<PuzzleAnswer> {
        let size = puzzle.view().size();
        match puzzle.task {
            Task::Look => None,
            Task::Dig | Task::Guess => {
                puzzle.attempt(Action::Dig, puzzle.solution.unwrap()).unwrap()
            }
            Task::Flag => puzzle.attempt(Action::Flag, puzzle.solution.unwrap()).unwrap(),
            Task::Chord => {
                size.cells().find_map(|cell| puzzle.attempt(Action::Chord, cell).unwrap())
            }
            Task::Clear => (0..size.area()).find_map(|_| {
                let advice = Advice::what_to_play(
                    puzzle.game().position(),
                    Cell::default(),
                    &Budget::unlimited(),
                )
                .unwrap();
                assert_eq!(
                    advice.pattern(),
                    Some(Pattern::Satisfied),
                    "{:?}",
                    puzzle.view().rows()
                );
                puzzle.attempt(Action::Dig, advice.cells[0]).unwrap()
            }),
        }
    }

    fn is_true(puzzle: &Puzzle, cell: Cell, role: Role) -> bool {
        let (view, chance) = (puzzle.view(), puzzle.odds().chance(cell));
        let flags = view.covered_around(cell).filter(|&next| view.tile(next) == Tile::Flag).count();
        match role {
            Role::Number(None) => view.tile(cell).is_dug(),
            Role::Number(Some(remainder)) => view.tile(cell) == Tile::Open(remainder + flags as u8),
            Role::Known(content) | Role::Settled(content) => chance == Some(content.chance()),
            _ => chance.is_some(),
        }
    }

    #[test]
    fn every_exercise_of_every_lesson_is_solved_by_that_lessons_idea() {
        for lesson in Lesson::all() {
            let contents = lesson.contents().unwrap();
            for number in 0..contents.exercise_count() {
                let Exercise { mut puzzle, intro } = contents.exercise(number, 1, NEVER).unwrap();
                let place = format!("{} {number}: {:?}", lesson.name(), puzzle.view().rows());
                assert!(intro.text.len() <= 170, "{place}");
                if let Some(page) = contents.pages.get(number) {
                    let drawn = page.board.replace('*', "#").replace('.', "0");
                    assert_eq!(puzzle.view().rows(), drawn.lines().collect::<Vec<_>>(), "{place}");
                    let shape = |rows: &str| rows.lines().map(str::len).collect::<Vec<_>>();
                    assert!(
                        page.marks.is_empty() || shape(&page.marks) == shape(&page.board),
                        "{place}"
                    );
                    for (&cell, &role) in &intro.roles {
                        assert!(is_true(&puzzle, cell, role), "{place}: {cell} is not {role:?}");
                    }
                    assert!(!intro.text.contains("shaded") || page.marks.contains('o'), "{place}");
                }
                if let Some(cell) = puzzle.solution {
                    let advice =
                        Advice::on_cell(puzzle.game().position(), cell, &Budget::unlimited())
                            .unwrap();
                    let is_the_idea = |&topic: &Topic| match topic {
                        Topic::Pattern(pattern) => advice.pattern() == Some(pattern),
                        Topic::Reduction => advice.steps().iter().any(|step| step.is_reduced()),
                        Topic::Chord => advice.pattern() == Some(Pattern::Satisfied),
                        Topic::Guess => advice.pattern().is_none(),
                    };
                    assert!(
                        contents.practice.is_empty() || contents.practice.iter().any(is_the_idea),
                        "{place}"
                    );
                }
                let answer = solve(&mut puzzle);
                assert!(
                    puzzle.task == Task::Look || matches!(answer, Some(PuzzleAnswer::Right(_))),
                    "{place}"
                );
            }
        }
    }
}
