//! The why that is open: of the selected move, or of a cell that was asked about.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::analysis::{PlayedMove, Review, Slide};
use crate::board::{Cell, Position};
use crate::game::Action;
use crate::render::{Mark, Scene};
use crate::replay::Timeline;
use crate::report::Question;
use crate::settings::Command;
use crate::tui::canvas::{Canvas, below};
use crate::tui::explanation::Explanation;
use crate::tui::job::{Jobs, Latest};
use crate::tui::odds_overlay::OddsOverlay;
use crate::tui::screens::Env;
use crate::tui::viewport::Viewport;
use crate::tui::widgets::draw_mark_key;

const TIP_ROWS: u16 = 3;

pub(super) struct Why {
    /// The selected move. It closes when another is selected.
    pub step: usize,
    /// How many moves had been made on `board`: for a move's why, one fewer.
    pub board_step: usize,
    board: Position,

    /// The odds do not hold for the first dig, as it is made safe.
    is_before_first_dig: bool,
    played: Option<PlayedMove>,
    asked: Option<Cell>,
    /// Whether the arrows move the cell that is asked about, and not the game.
    pub is_choosing: bool,
    explanation: Explanation,
    pub shows_odds: bool,
    odds: Latest<(), OddsOverlay>,
}

impl Why {
    /// Of the timeline's last move, if it has one.
    pub(super) fn of_move(timeline: &mut Timeline, review: &Review) -> Option<Self> {
        let step = timeline.step();
        let played = PlayedMove::of(step, timeline.moves(), review)?;
        timeline.seek(step - 1);
        let before = Self::of_board(timeline);
        timeline.seek(step);
        Some(Self { step, played: Some(played), ..before })
    }

    /// Of the timeline's board as it stands, for asking about its cells.
    pub(super) fn of_board(timeline: &Timeline) -> Self {
        let step = timeline.step();
        Self {
            step,
            board_step: step,
            board: timeline.position().clone(),

            is_before_first_dig: timeline.moves()[..step]
                .iter()
                .all(|it| it.action == Action::Flag),
            played: None,
            asked: None,
            is_choosing: false,
            explanation: Explanation::default(),
            shows_odds: false,
            odds: Latest::default(),
        }
    }

    pub(super) fn is_covered(&self, cell: Cell) -> bool {
        !self.board.view().tile(cell).is_dug()
    }

    pub(super) fn ask(&mut self, cell: Cell) {
        self.asked = Some(cell);
    }

    pub(super) fn move_asked(&mut self, rows: i32, cols: i32) {
        self.asked = self.asked.map(|cell| self.board.view().size().shift(cell, rows, cols));
    }

    /// Goes back from a cell to the move. False if there is no such way back.
    pub(super) fn stop_asking(&mut self) -> bool {
        self.is_choosing = false;
        self.asked.take().is_some() && self.played.is_some()
    }

    pub(super) fn follow(&mut self, jobs: &Jobs) {
        let question = match self.asked {
            Some(cell) if self.is_before_first_dig || !self.is_covered(cell) => None,
            Some(cell) => Some(Question::Cell(cell)),
            None => self.played.map(Question::Move),
        };
        self.explanation.follow(question, self.step, &self.board, jobs);
        self.odds.want(self.shows_odds.then_some(()), jobs, |()| {
            let board = self.board.clone();
            move |cancelled| OddsOverlay::of(&board, cancelled)
        });
    }

    pub(super) fn step_by(&mut self, slides: isize) {
        self.explanation.step_by(slides);
    }

    pub(super) fn slide(&self) -> Option<&Slide> {
        self.explanation.slide()
    }

    pub(super) fn is_at_the_moves_first_slide(&self) -> bool {
        self.asked.is_none() && self.explanation.place() == 0
    }

    pub(super) fn cursor(&self) -> Option<Cell> {
        self.asked.filter(|_| self.is_choosing)
    }

    pub(super) fn mark(&self, cell: Cell) -> Option<Mark> {
        self.explanation.mark(cell).or_else(|| self.odds.get()?.mark(self.board.view(), cell))
    }

    pub(super) fn cell_remark(&self, cell: Cell) -> Option<String> {
        self.odds.get()?.remark(cell)
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene::of_view(self.board.view()).with_slide(self.slide()).with_cursor(self.cursor())
    }

    /// Where the slide's own cell and the played one are both in view, if they can be.
    pub(super) fn focus(&self, viewport: Option<Viewport>) -> Option<Cell> {
        let played = self.slide().and_then(|slide| slide.played);
        let spoken_of = self.cursor().or(self.explanation.focus());
        let (Some(one), Some(other), Some(viewport)) = (spoken_of, played, viewport) else {
            return spoken_of.or(played).or(self.asked);
        };
        let both_fit = one.row.abs_diff(other.row) + 2 < viewport.rows
            && one.col.abs_diff(other.col) + 2 < viewport.cols;
        let between = Cell::new(one.row.midpoint(other.row), one.col.midpoint(other.col));
        Some(if both_fit { between } else { one })
    }

    pub(super) fn caption(&self, env: &Env) -> Line<'static> {
        let theme = env.look.theme;
        if let Some(error) = self.explanation.failure().or(self.odds.failure()) {
            return Line::styled(format!("The explanation failed: {error}"), theme.bad());
        }
        let remark = match self.asked {
            _ if self.explanation.is_waiting() => "Working it out...",
            Some(_) if self.is_before_first_dig => "Nothing can be known before the first dig.",
            _ => "Move to a covered cell, to see what can be known of it.",
        };
        let line = self.explanation.line(theme, &env.key(Command::Why));
        line.unwrap_or_else(|| Line::styled(remark, theme.dim()))
    }

    /// Which board this is, and the key to its marks.
    pub(super) fn draw_side(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let when = if self.played.is_some() { "Before" } else { "After" };
        canvas.line(area, Line::styled(format!("{when} move {}", self.step), theme.strong()));
        let room = below(area, 1);
        let used =
            self.slide().map_or(0, |slide| draw_mark_key(canvas, room, slide, self.board.view()));
        let rest = below(room, used + 1);
        if let Some(odds) = self.odds.get() {
            canvas.paragraph(below(room, used), odds.legend(theme));
        } else if rest.height >= TIP_ROWS {
            canvas.paragraph(
                rest,
                Line::styled("Click a covered cell to ask about it.", theme.dim()),
            );
        }
    }

    pub(super) fn bar(&self) -> Vec<(Command, &'static str)> {
        use Command::{NextMoment, Odds, PreviousReason, StepOn, Try};
        let last = if self.is_choosing { (StepOn, "move") } else { (NextMoment, "next moment") };
        let onward = if self.explanation.is_at_end() { "again" } else { "more" };
        let leads_on = self.slide().is_some_and(|slide| slide.leads_to.is_some());
        vec![
            (Command::Why, if leads_on { "go there" } else { onward }),
            (PreviousReason, "before"),
            last,
            (Try, "try it"),
            (Odds, "odds"),
        ]
    }
}
