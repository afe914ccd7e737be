//! At 80x24, every slide shows whole and leaves the board clear.

use super::*;
use crate::analysis::{Pattern, Piece, PlayedMove, Question, Slide, Task, explain, play_bot};
use crate::board::{Position, Sketch, View};
use crate::budget::Budget;
use crate::program::play::{Exercise, GameSource, GuardedGame, Lesson};
use crate::program::tui::screens::AnalysisScreen;

const LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];

impl Rig {
    /// Checks that every word of `slide` is on the screen, in order, and none on the board.
    #[track_caller]
    fn assert_shows(&mut self, slide: &Slide, view: &View) {
        let screen = self.text();
        let sentences = slide.pieces(view).into_iter().filter_map(|piece| match piece {
            Piece::Words(words) => Some(words),
            Piece::Tile(_) => None,
        });
        let texts = [slide.title.as_str()].into_iter().chain(sentences);
        let mut rest = screen.as_str();
        for word in texts.flat_map(|text| text.split([' ', '.'])) {
            rest = rest.split_once(word).unwrap_or_else(|| panic!("{slide:?} in\n{screen}")).1;
        }
        self.assert_board_is_clear(&screen);
    }

    /// A slide that lacks rows takes them from the board.
    #[track_caller]
    fn assert_board_is_clear(&self, screen: &str) {
        let board = self.app.viewport().unwrap().area;
        for line in screen.lines().take(board.bottom().into()).skip(board.y.into()) {
            let tiles =
                Vec::from_iter(line.chars().take(board.right().into()).skip(board.x.into()));
            let has_a_word = tiles.windows(3).any(|run| run.iter().all(char::is_ascii_lowercase));
            assert!(!has_a_word, "{screen}");
        }
    }

    /// Presses `y` for each slide that answers `question`, and checks it.
    #[track_caller]
    fn read(&mut self, question: Question, position: &Position) {
        for slide in explain(question, position, &Budget::unlimited()).unwrap() {
            self.keys("y").assert_shows(&slide, position.view());
        }
    }
}

fn bot_game(level: Level, seed: u64) -> Replay {
    play_bot(&Plan::new(Rules::standard(level.shape()), seed)).unwrap()
}

#[test]
fn lessons_and_their_hints_fit_and_the_cursor_is_not_on_the_answer() {
    for lesson in Lesson::all() {
        let (mut rig, contents) = (Rig::expert(), lesson.contents().unwrap());
        rig.restart(FirstScreen::Learn(Some(lesson)));
        for number in 0..contents.exercise_count() {
            let seed = rig.now.wall.timestamp_micros() as u64;
            let Exercise { intro, puzzle } = contents.exercise(number, seed, NEVER).unwrap();
            rig.assert_shows(&intro, puzzle.view());
            if puzzle.task != Task::Look {
                let screen = rig.keys("space").text();
                assert!(!screen.contains("Right") && !screen.contains("try again"), "{screen}");
                if let Some(cell) = puzzle.solution.filter(|_| !puzzle.asks_for_a_guess()) {
                    rig.read(puzzle.hint(cell), puzzle.game().position());
                }
            }
            // After the pages, one new position is enough: the later ones are slow to make.
            if intro.text == puzzle.task.prompt() {
                break;
            }
            rig.menu("Skip");
        }
    }
}

#[test]
fn the_drills_with_the_longest_slides_have_room_for_them() {
    for pattern in [Pattern::Chain, Pattern::MineCount] {
        let mut rig = Rig::expert();
        rig.restart(FirstScreen::Drill(Some(pattern)));
        for _ in 0..5 {
            let mut slides = 0;
            while slides == 0 || rig.text().contains("y more") {
                let screen = rig.keys("y").text();
                rig.assert_board_is_clear(&screen);
                slides += 1;
            }
            assert!(slides > 2, "{}", rig.text());
            rig.menu("Skip");
        }
    }
}

#[test]
fn the_why_of_a_move_fits_on_every_level() {
    for level in LEVELS {
        let (mut rig, game) = (Rig::expert(), bot_game(level, 3));
        let mut timeline = game.timeline();
        rig.restart(FirstScreen::Replay(
            GuardedGame::new(game.clone(), GameSource::Nowhere),
            Some(2),
        ));
        for step in (2..timeline.moves().len()).step_by(10) {
            let played = PlayedMove::of(step, timeline.moves(), &[]).unwrap();
            timeline.seek(step - 1);
            rig.read(Question::Move(played), timeline.position());
            rig.keys("esc pagedown");
        }
    }
}

#[test]
fn hints_and_the_analysis_board_fit_on_every_level() {
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let mut rig = Rig::new(Plan::new(Rules::standard(level.shape()), seed));
        // The first `y` only warns that a hint costs the record.
        let position = rig.keys("space y").app.session().unwrap().game().position().clone();
        let centre = position.view().size().centre();
        rig.read(Question::HintNear(centre), &position);

        let sketch = Sketch::whole(position.view().clone(), Some(level.shape().mines));
        rig.restart(FirstScreen::Analysis(Box::new(AnalysisScreen::of_sketch(sketch).unwrap())));
        let view = position.view();
        let is_asked = |&cell: &_| !view.tile(cell).is_dug() && view.touches_a_number(cell);
        let cell = view.size().cells().find(is_asked).unwrap();
        rig.keys("K K K K H H H H H H H");
        for key in [["j"].repeat(cell.row.into()), ["l"].repeat(cell.col.into())].concat() {
            rig.keys(key);
        }
        rig.read(Question::Cell(cell), &position);
    }
}
