//! The Learn screen, and its lessons, drills and boards.

use super::screens::LOSE;
use super::*;
use crate::analysis::{Pattern, Puzzle, Topic};
use crate::board::Cell;
use crate::program::play::{Course, Lesson};

/// What release 0.2.0 wrote after its first lesson and three drills.
const RELEASED_FILES: [(&str, &str); 2] = [
    ("lessons.json", r#"{"finished":["rules"]}"#),
    (
        "drills.json",
        r#"{"answered":3,"cards":{},"patterns":{"1-2":{"streak":1,"misses":0},"hole":{"streak":0,"misses":1}}}"#,
    ),
];

impl Rig {
    fn learning(name: &str) -> Self {
        let mut rig = Self::expert();
        rig.restart(FirstScreen::Learn(Lesson::all().find(|lesson| lesson.name() == name)));
        rig
    }

    /// The row of the screen that has `text`.
    fn row_with(&mut self, text: &str) -> String {
        let (_, row) = self.find(text);
        self.text().lines().nth(row.into()).unwrap().to_owned()
    }

    /// Where a sign stands on the board.
    fn sign(&mut self, sign: &str) -> (u16, u16) {
        let (board, frame) = (self.board_area(), self.frame());
        let found = board.positions().find(|&at| frame[at].symbol() == sign);
        found.unwrap_or_else(|| panic!("no {sign} in\n{}", self.text())).into()
    }

    /// Clicks a cell of a board that is shown whole.
    fn click_cell(&mut self, cell: Cell) -> &mut Self {
        let (area, size) = (self.board_area(), self.app.viewport().unwrap().size);
        let (width, height) =
            (area.width / size.width() as u16, area.height / size.height() as u16);
        self.click_at((area.x + cell.col * width, area.y + cell.row * height));
        self
    }

    fn seed(&self) -> u64 {
        self.now.wall.timestamp_micros() as u64
    }
}

#[test]
fn a_first_start_offers_a_lesson_which_leads_to_the_path() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("lesson", rig.click_on("two-minute lesson").text());
    rig.keys("space k h f").find("does not have to be a mine");
    rig.keys("space l f").find("Right!");
    insta::assert_snapshot!("path", rig.keys("space").menu("Skip").menu("Skip").text());
    assert!(Course::load(&rig.home).has_finished(Lesson::first()));
    assert!(!rig.keys("esc").text().contains("New to Minesweeper"));
}

#[test]
fn a_missed_drill_shows_the_right_cell_and_takes_another_try_which_is_not_scored() {
    let mut rig = Rig::expert();
    // Any quicker, and the loss is a false start.
    let (first, rest) = LOSE.split_once(' ').unwrap();
    rig.keys(first).wait(3000);
    assert!(rig.keys(rest).menu("Learn").row_with("From your games").contains("1 position"));
    insta::assert_snapshot!("drill", rig.click_on("mixed drill").text());
    insta::assert_snapshot!("drill_missed", rig.keys("K K H H space").text());
    let right = rig.sign("✓");
    rig.keys("space").find("certainly safe");
    rig.click_at(right);
    rig.find("Right!");
    rig.keys("space").find("a new position");
    rig.menu("Skip").find("solved       0/1");
    assert!(rig.keys("esc").row_with("Due again").contains("1 position"));
    rig.find("▸mixed drill");
}

#[test]
fn a_lesson_explains_the_wrong_button_and_takes_another_try_at_once() {
    let mut rig = Rig::learning("rules");
    rig.keys("space k space").find("This one asks for a flag");
    rig.keys("h f").sign("x");
    rig.keys("l f").find("Right!");
}

#[test]
fn a_chord_on_a_number_that_lacks_flags_says_so() {
    Rig::learning("flags").keys("space").click_cell(Cell::new(2, 1)).find("This 2 has 1.");
}

#[test]
fn a_right_guess_and_a_wrong_one_are_told_apart() {
    let mut rig = Rig::learning("guessing");
    rig.menu("Skip").menu("Skip");
    let easy = crate::analysis::Difficulty::Easy;
    let puzzle = Puzzle::on(Topic::Guess, easy, rig.seed(), NEVER).unwrap();
    let is_risky = |&cell: &Cell| {
        puzzle.view().tile(cell).is_diggable()
            && puzzle.odds().chance(cell) > Some(puzzle.lowest_risk() + 0.05)
    };
    let risky = puzzle.view().size().cells().find(is_risky).unwrap();
    rig.click_cell(risky).find("That cell has a risk of");
    rig.find(" No. ");
    rig.click_cell(puzzle.solution.unwrap()).find("At a risk of");
    rig.find("Right!");
}

#[test]
fn the_hint_for_a_guess_shows_the_risks() {
    let mut rig = Rig::learning("guessing");
    rig.menu("Skip").menu("Skip");
    assert!(!rig.text().contains('%'));
    rig.keys("y").find("Here is each one's risk: the lowest is");
    assert!(rig.text().matches('%').count() > 2);
}

#[test]
fn skipping_all_of_a_lesson_does_not_finish_it_and_the_path_leads_to_a_game() {
    let mut rig = Rig::learning("rules");
    for _ in 0..4 {
        rig.menu("Skip");
    }
    rig.click_on("Play a game").find("Click any cell");
    assert!(Course::load(&rig.home).is_untouched());
}

#[test]
fn a_lesson_on_a_certain_mine_shows_no_odds() {
    let mut rig = Rig::learning("rules");
    rig.keys("space k f").find("Right!");
    rig.app.resize(80, 15);
    let (board, frame) = (rig.board_area(), rig.frame());
    let digits = board.positions().filter(|&at| frame[at].symbol().parse::<u8>().is_ok());
    assert_eq!(String::from_iter(digits.map(|at| frame[at].symbol())), "111211");
}

#[test]
fn a_cleared_board_is_ticked_off() {
    let mut rig = Rig::expert();
    rig.menu("Learn").keys("right right enter").has_title("Board");
    let topics = [Topic::Pattern(Pattern::Satisfied)];
    let mut puzzle = Puzzle::whole_board(&topics, rig.seed(), NEVER).unwrap();
    let safe_cell = |puzzle: &Puzzle| puzzle.odds().safe().next();
    while let Some(cell) = safe_cell(&puzzle) {
        puzzle.attempt(crate::game::Action::Dig, cell).unwrap();
        rig.click_cell(cell);
    }
    assert!(rig.keys("esc").row_with("The rules").contains("✓ board"));
}

#[test]
fn every_name_on_the_command_line_opens_its_place_in_the_path() {
    for lesson in Lesson::all() {
        let mut rig = Rig::learning(lesson.name());
        rig.has_title("Lesson");
        let row = rig.keys("esc").row_with("▸· lesson");
        assert!(row.contains(&format!(" {} ", lesson.contents().unwrap().title)), "{row}");
    }
    let mut rig = Rig::expert();
    rig.restart(FirstScreen::Drill(Some(Pattern::Triangle)));
    rig.find("Drill  Triangle");
    rig.keys("esc").find("▸triangle");
    rig.keys("left enter").find("Drill  Hole");
}

#[test]
fn progress_that_the_release_stored_carries_over() {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in RELEASED_FILES {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    let mut rig = Rig { home: Home::at(folder.path()), ..Rig::expert() };
    rig.restart(FirstScreen::Learn(None));
    assert!(rig.row_with("The rules").contains("✓ lesson"));
    rig.keys("down down down").find("you have 1");
    rig.click_on("1 position").find("Drill  Hole");
}

#[test]
fn a_lesson_has_the_way_on_as_its_button_and_the_reason_for_a_right_answer_a_key_away() {
    let mut rig = Rig::learning("rules");
    assert!(!rig.text().contains("ask"));
    rig.click_on("space next").keys("k f").find("Right!");
    assert!(!rig.text().contains("is a mine"));
    rig.keys("y").find("Finding a mine");
}

#[test]
fn an_exercise_starts_with_the_cursor_on_a_number() {
    let mut rig = Rig::learning("rules");
    rig.keys("space").find("▸1◂");
    rig.keys("k f space").find("▸2◂");
}
