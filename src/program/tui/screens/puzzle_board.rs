//! A puzzle on screen, for lessons and drills alike: answering it, hints, and asking about cells.

use crossterm::event::MouseEventKind;
use ratatui::text::Span;

use crate::analysis::{Puzzle, PuzzleAnswer, Question, Role, Slide, Task};
use crate::board::{Cell, Patch, Tile};
use crate::error::{Error, Result};
use crate::game::Action;
use crate::program::render::{Mark, Risk, Scene};
use crate::program::settings::{Command, Context, PuzzleCommand};
use crate::program::tui::background::explanation::Explanation;
use crate::program::tui::drawing::canvas::{Canvas, below};
use crate::program::tui::drawing::viewport::Scroll;
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::Env;
use crate::program::tui::theme::Theme;
use crate::program::tui::widgets::{
    BoardPage, Cursor, Direction, MouseButtons, Side, SlideText, draw_board, slide_area,
};

const DOTTED_EDGE: &str = "This is part of a board, which goes on past the dotted edge.";

/// What the screen that holds a puzzle must do after an input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PuzzleEvent {
    Nothing,
    Answered(PuzzleAnswer),
    /// Go on to the next puzzle.
    Onward,
    /// The player wants the next puzzle, whatever became of this one.
    Skipped,
}

pub(super) struct PuzzleBoard {
    puzzle: Puzzle,
    intro: Slide,
    cursor: Cursor,
    /// Where there is only reading to do, the cursor stays out of the picture until it is moved.
    hides_cursor: bool,
    buttons: MouseButtons,
    answer: Option<PuzzleAnswer>,
    /// What shows after an answer, or as the hint for a guess, until a question is asked.
    feedback: Option<Slide>,
    pub was_hinted: bool,
    question: Option<Question>,
    explanation: Explanation,
}

impl PuzzleBoard {
    pub(super) fn new(puzzle: Puzzle, text: String) -> Self {
        Self::introduced(puzzle, Slide::new("", text))
    }

    pub(super) fn introduced(puzzle: Puzzle, intro: Slide) -> Self {
        let crop = puzzle.crop;
        let middle = crop.cells().nth(crop.size.index(crop.size.centre())).unwrap_or(crop.corner);
        // On a covered cell, or on a number that can be chorded, the cursor could be on the answer.
        // On a marked number it would hide the mark, and on a blank it would look like a covered cell.
        let start = crop.cells().min_by_key(|&cell| {
            let (view, tile) = (puzzle.view(), puzzle.view().tile(cell));
            let flags = view.flags_around(cell);
            let can_chord = matches!(tile, Tile::Open(number) if usize::from(number) == flags.count())
                && view.covered_around(cell).any(|next| view.tile(next).is_diggable());
            let could_answer = (puzzle.solution == Some(cell), !tile.is_dug(), can_chord);
            let distance = cell.row.abs_diff(middle.row) + cell.col.abs_diff(middle.col);
            (could_answer, intro.roles.contains_key(&cell), tile == Tile::Open(0), distance)
        });
        Self {
            cursor: Cursor::at(start.unwrap_or(middle)),
            hides_cursor: puzzle.task == Task::Look,
            question: puzzle.solution.filter(|_| puzzle.task == Task::Look).map(Question::Cell),
            puzzle,
            intro,
            buttons: MouseButtons::default(),
            answer: None,
            feedback: None,
            was_hinted: false,
            explanation: Explanation::default(),
        }
    }

    /// Whether there is nothing left to answer.
    fn is_settled(&self) -> bool {
        self.answer.is_some() || self.puzzle.task == Task::Look
    }

    pub(super) fn was_missed(&self) -> bool {
        matches!(self.answer, Some(PuzzleAnswer::Wrong(_)))
    }

    /// Forgets a wrong answer.
    fn try_again(&mut self) {
        if self.was_missed() {
            self.answer = None;
            self.feedback = None;
            self.question = None;
            self.hides_cursor = false;
        }
    }

    fn act(&mut self, action: Action, cell: Cell) -> Result<PuzzleEvent> {
        let is_number = matches!(self.puzzle.view().tile(cell), Tile::Open(_));
        let action = if action == Action::Dig && is_number { Action::Chord } else { action };
        let moves = self.puzzle.game().moves();
        let answer = self.puzzle.attempt(action, cell)?;
        if self.puzzle.game().moves() != moves {
            self.question.take_if(|question| !matches!(question, Question::Cell(_)));
            self.feedback = None;
        }
        let Some(answer) = answer else { return Ok(PuzzleEvent::Nothing) };
        self.answer = Some(answer);
        self.hides_cursor = true;
        self.question = None;
        self.feedback = self.puzzle.feedback(answer);
        if let (PuzzleAnswer::Right(cell), None) = (answer, &self.feedback) {
            self.ask(cell);
        }
        Ok(PuzzleEvent::Answered(answer))
    }

    fn ask(&mut self, cell: Cell) {
        if !self.puzzle.view().tile(cell).is_dug() && !self.puzzle.game().outcome().is_over() {
            self.question = Some(Question::Cell(cell));
        }
    }

    pub(super) fn perform(&mut self, command: PuzzleCommand, env: &Env) -> Result<PuzzleEvent> {
        // After a miss, a key that answers is another try, once the cursor has moved.
        let answers = command == PuzzleCommand::Flag || command == PuzzleCommand::Dig;
        if answers && self.was_missed() {
            let has_moved = !self.hides_cursor;
            self.try_again();
            if !has_moved {
                return Ok(PuzzleEvent::Nothing);
            }
        }
        let (cell, is_settled) = (self.cursor.cell, self.is_settled());
        match command {
            PuzzleCommand::Dig
                if self.puzzle.task == Task::Look && !self.explanation.is_at_end() =>
            {
                self.explanation.step_by(1)
            }
            PuzzleCommand::Dig if is_settled => return Ok(PuzzleEvent::Onward),
            PuzzleCommand::Dig => return self.act(Action::Dig, cell),
            PuzzleCommand::Flag if !is_settled => return self.act(Action::Flag, cell),
            PuzzleCommand::Why if self.explanation.question().is_some() => {
                self.explanation.step_by(1)
            }
            PuzzleCommand::PreviousReason => self.explanation.step_by(-1),
            PuzzleCommand::Why if !is_settled => {
                self.was_hinted = true;
                if self.puzzle.asks_for_a_guess() {
                    self.feedback = Some(self.puzzle.hint_for_a_guess());
                } else {
                    self.question = Some(self.puzzle.hint(cell));
                }
            }
            PuzzleCommand::Why if self.feedback.is_some() => {
                self.ask(self.puzzle.solution.unwrap_or(cell))
            }
            PuzzleCommand::Ask if self.puzzle.view().tile(cell).is_dug() => {
                self.show_cursor();
                return Err(Error::advice("Move to a covered cell, to ask about it"));
            }
            PuzzleCommand::Ask => {
                self.was_hinted |= !is_settled;
                self.ask(cell);
            }
            PuzzleCommand::Skip => return Ok(PuzzleEvent::Skipped),
            PuzzleCommand::Flag | PuzzleCommand::Why => self.show_cursor(),
            PuzzleCommand::Cursor(command) => {
                self.cursor.travel(command, self.puzzle.view().size(), env.hotspots.viewport);
                self.show_cursor();
            }
            PuzzleCommand::NextCovered => self.go_to_covered(Direction::Forwards, env),
            PuzzleCommand::PreviousCovered => self.go_to_covered(Direction::Backwards, env),
        }
        Ok(PuzzleEvent::Nothing)
    }

    fn go_to_covered(&mut self, direction: Direction, env: &Env) {
        let (patch, view) = (self.patch(), self.puzzle.view());
        // The next covered cell can lie beyond the part of the board that is shown.
        for _ in 0..view.size().area() {
            self.cursor.go_to_covered(direction, view, env.hotspots.viewport);
            if patch.nearest(self.cursor.cell) == self.cursor.cell {
                break;
            }
        }
        self.show_cursor();
    }

    fn show_cursor(&mut self) {
        self.hides_cursor = false;
        self.cursor.cell = self.patch().nearest(self.cursor.cell);
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, env: &Env) -> Result<PuzzleEvent> {
        let cell = self.cursor.follow(mouse, env.hotspots.viewport);
        if cell.is_some() && matches!(mouse.kind, MouseEventKind::Down(_)) {
            self.try_again();
        }
        match self.buttons.feed(mouse, cell, self.puzzle.view()) {
            Some((_, Some(cell))) if self.is_settled() => self.ask(cell),
            Some((action, Some(cell))) => return self.act(action, cell),
            _ => {}
        }
        Ok(PuzzleEvent::Nothing)
    }

    pub(super) fn tick(&mut self, env: &Env) {
        let game = self.puzzle.game();
        self.question.take_if(
            |question| matches!(question, Question::Cell(cell) if game.view().tile(*cell).is_dug()),
        );
        self.explanation.follow(self.question, game.moves(), game.position(), &env.jobs);
    }

    /// The puzzle's crop, and whatever else the explanation points at.
    fn patch(&self) -> Patch {
        let crop = self.puzzle.crop;
        let roles = self.explanation.slides().iter().flat_map(|slide| &slide.roles);
        let pointed_at = roles.filter(|(_, role)| **role != Role::Area).map(|(&cell, _)| cell);
        Patch::around(pointed_at.chain([crop.corner, crop.last()]), 0, self.puzzle.view().size())
    }

    /// On a page that is only read, the introduction stands in for the explanation's first slide.
    fn is_introducing(&self) -> bool {
        match self.puzzle.task {
            Task::Look => {
                self.explanation.place() == 0
                    && self.question == self.puzzle.solution.map(Question::Cell)
            }
            _ => self.question.is_none() && self.answer.is_none() && self.feedback.is_none(),
        }
    }

    fn slide(&self) -> Option<&Slide> {
        if self.is_introducing() {
            return Some(&self.intro);
        }
        self.shown_feedback().or_else(|| self.explanation.slide())
    }

    fn shown_feedback(&self) -> Option<&Slide> {
        self.feedback.as_ref().filter(|_| self.question.is_none())
    }

    fn mark(&self, cell: Cell, patch: Patch) -> Option<Mark> {
        let view = self.puzzle.view();
        if !self.is_settled() && self.buttons.presses(cell, view) {
            return Some(Mark::Pressed);
        }
        let is_at_answer = self.explanation.place() == 0
            && self.explanation.slide().is_some()
            && !self.is_introducing();
        // The colour of a mine would make a right flag look wrong.
        if self.puzzle.task == Task::Flag
            && is_at_answer
            && self.question == Some(Question::Cell(cell))
            && self.answer == Some(PuzzleAnswer::Right(cell))
        {
            return None;
        }
        let is_about_a_guess = is_at_answer && self.puzzle.is_about_a_guess();
        let odds = || {
            Some(Mark::Odds(Risk::of(
                self.puzzle.odds().chance(cell).filter(|_| is_about_a_guess)?,
            )))
        };
        let is_cut_off = || {
            matches!(view.tile(cell), Tile::Open(1..))
                && view.covered_around(cell).any(|next| !patch.contains(next))
        };
        let role = self.slide().and_then(|slide| slide.roles.get(&cell));
        let is_explaining = !self.is_introducing() && self.shown_feedback().is_none();
        let is_dimmed =
            || is_explaining && self.slide().is_some_and(|slide| !slide.is_in_spotlight(cell));
        let faded = || is_dimmed().then_some(Mark::Dimmed).or(is_cut_off().then_some(Mark::CutOff));
        role.map(|&role| role.into()).or_else(odds).or_else(faded)
    }

    /// `onward` labels the key that leaves a finished puzzle.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        env: &Env,
        figures: &[(&str, String)],
        onward: &'static str,
    ) {
        let (game, patch) = (self.puzzle.game(), self.patch());
        // A board that is to be cleared is as large as in play, with its slides beside it.
        let (scroll, side) = if self.puzzle.task == Task::Clear {
            (Scroll::Around(self.cursor.cell), Side::LIST)
        } else {
            (Scroll::Cropped { patch, cursor: patch.nearest(self.cursor.cell) }, Side::FIGURES)
        };
        let page = BoardPage::lay_out(canvas, game.view().size(), scroll, side);

        let shows_cursor = !self.hides_cursor && !env.is_mouse_in_use && !game.outcome().is_over();
        let cursor = shows_cursor.then_some(self.cursor.cell);
        draw_board(
            canvas,
            &page.viewport,
            Scene::of_game(game).with_cursor(cursor).with_marks(&|cell| self.mark(cell, patch)),
        );
        // The mines of a whole board say nothing about a part of it.
        let mines = (patch.size == game.view().size())
            .then(|| ("mines left", game.mines_left().to_string()));
        let figures = [mines.as_slice(), figures].concat();
        let [panel, ..] = page.split_side(figures.len() as u16, page.side.height);
        BoardPage::write_figures(canvas, panel, &figures);
        let mut area = slide_area(canvas, &page);
        if area != page.footer {
            area = below(area, panel.height + 1);
        }
        let text = SlideText { button: self.button(onward), ..self.text(canvas.theme) };
        text.draw(canvas, area, &env.settings.keymap, Context::Puzzle);
        canvas.key_bar = self.bar(onward);
    }

    /// Whether a right answer is being praised. Its reasons follow only if they are asked for.
    fn is_praising(&self) -> bool {
        let Some(PuzzleAnswer::Right(cell)) = self.answer else { return false };
        self.explanation.place() == 0
            && self.question.is_none_or(|question| question == Question::Cell(cell))
    }

    fn text(&self, theme: Theme) -> SlideText {
        if let Some(error) = self.explanation.failure() {
            let heading = Span::styled(error.to_string(), theme.bad());
            return SlideText { heading, ..SlideText::default() };
        }
        let of = |slide| SlideText::of(slide, self.puzzle.view(), theme);
        let feedback = self.shown_feedback().map(of);
        if self.is_praising() {
            let praise = if self.was_hinted { "Right, with help." } else { "Right!" };
            let heading = Span::styled(praise, theme.good());
            return SlideText { heading, ..feedback.unwrap_or_default() };
        }
        if self.was_missed() && self.question.is_none() {
            let heading = Span::styled("No.", theme.bad());
            return SlideText { heading, ..feedback.unwrap_or_default() };
        }
        let explanation = self.explanation.text(theme).filter(|_| !self.is_introducing());
        feedback.or(explanation).unwrap_or_else(|| {
            let is_part = self.patch().size != self.puzzle.view().size();
            let heading = Span::styled(if is_part { DOTTED_EDGE } else { "" }, theme.dim());
            SlideText { heading, ..of(&self.intro) }
        })
    }

    /// The way on, once there is one.
    fn button(&self, onward: &'static str) -> Option<(Command, &'static str)> {
        let has_more = !self.explanation.is_at_end() && !self.is_praising();
        match self.puzzle.task {
            Task::Look if has_more => Some((Command::Dig, "next")),
            _ if has_more => Some((Command::Why, "more")),
            _ if self.was_missed() => Some((Command::Dig, "try again")),
            _ => self.is_settled().then_some((Command::Dig, onward)),
        }
    }

    fn bar(&self, onward: &'static str) -> Vec<(Command, &'static str)> {
        use Command::*;
        let why = (self.explanation.len() > 1 || self.feedback.is_some()).then_some((Why, "why"));
        match self.puzzle.task {
            Task::Look if !self.explanation.is_at_end() => vec![(Dig, "next")],
            _ if self.was_missed() => vec![(Dig, "try again"), (Why, "why")],
            _ if self.is_settled() => [(Dig, onward)].into_iter().chain(why).collect(),
            Task::Flag => vec![(Flag, "flag"), (Why, "hint")],
            Task::Chord => vec![(Dig, "chord"), (Why, "hint")],
            _ => vec![(Dig, "open"), (Flag, "flag"), (Why, "hint")],
        }
    }
}
