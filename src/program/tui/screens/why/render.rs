//! How the why screen looks. Its board is where the replay has it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Subject, WhyScreen};
use crate::board::Cell;
use crate::error::Error;
use crate::program::export::{Clip, Overlay, Styling};
use crate::program::render::{Mark, Scene};
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, below, columns, row};
use crate::program::tui::drawing::viewport::{Scroll, Viewport};
use crate::program::tui::screens::Env;
use crate::program::tui::screens::odds_key::draw_odds_key;
use crate::program::tui::screens::stepping::{ReplayKind, Transport};
use crate::program::tui::theme::Theme;
use crate::program::tui::widgets::{
    BoardPage, SLIDE_ROWS, Scoreboard, Side, TimeBar, doubted_flag_key, draw_board, draw_header,
    played_key, slide_area,
};
use crate::report::Concern;
use crate::text::numbers::seconds;

/// The rows that the side keeps for the key to the odds.
const KEY_ROWS: u16 = 6;
const TIP_ROWS: u16 = 3;
const TIP: &str = "Click a covered cell to ask about it.";

impl WhyScreen {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (view, step) = (self.timeline.view(), self.selected.step);
        let (title, details, remarks) = self.kind().heading(&self.selected.game);
        match self.subject {
            Subject::Move(_) if self.asked.is_none() => {
                draw_header(
                    canvas,
                    &format!("Why move {step}?"),
                    &format!("{title}  {details}"),
                    &remarks,
                );
            }
            _ => draw_header(canvas, &title, &details, &remarks),
        }

        let scroll = self.panned.unwrap_or(Scroll::Around(self.focus(env.hotspots.viewport)));
        let page = BoardPage::lay_out(canvas, view.size(), scroll, Side::LIST);
        page.draw_rulers(canvas);
        let time = seconds(self.timeline.time_of(step));
        Scoreboard { mines_left: self.timeline.mines_left(), mood: None, time }.draw(canvas, &page);
        let mark = |cell| self.mark(cell);
        let scene =
            Scene::of_view(view).with_slide(self.explanation.slide()).with_cursor(self.cursor());
        draw_board(canvas, &page.viewport, scene.with_marks(&mark));
        if let Some(cell) = self.pointed_at
            && let Some(remark) = self.odds.get().and_then(|odds| odds.remark(cell))
        {
            page.label(canvas, &format!("{}: {remark}", cell.in_words()));
        }

        let mut area = slide_area(canvas, &page);
        let is_beside = area != page.footer;
        if !is_beside && area.height > SLIDE_ROWS {
            let last_step = self.timeline.moves().len();
            let bar = TimeBar { place: step, end: last_step, marks: &[] };
            Transport { is_playing: false, speed: None, bar, step, last_step }
                .draw(canvas, row(area, 0));
            area = below(area, 1);
        }
        if !is_beside {
            self.draw_side(canvas, &page);
        }
        let rest = self.draw_words(canvas, area, env);
        if is_beside {
            let under = columns(page.footer, 0, area.x.saturating_sub(page.footer.x + 1));
            self.draw_around_a_slide(canvas, under, below(rest, 1));
        }
    }

    /// Draws the slide, or what is said in its place. Returns the rows that are left over.
    fn draw_words(&self, canvas: &mut Canvas, area: Rect, env: &Env) -> Rect {
        let theme = canvas.theme;
        let Some(mut text) = self.explanation.text(theme).filter(|_| self.failure().is_none())
        else {
            canvas.paragraph(area, self.remark(theme));
            return below(area, SLIDE_ROWS);
        };
        text.notes.extend(self.preface(theme));
        text.draw(canvas, area, &env.settings.keymap, Context::Why)
    }

    pub(super) fn keys_that_matter(&self, env: &Env) -> Vec<(Command, &'static str)> {
        let elsewhere = match self.kind() {
            _ if self.is_choosing => (Command::StepOn, "move"),
            ReplayKind::Evidence => (Command::NextMoment, "next game"),
            ReplayKind::Game | ReplayKind::Par(_) => (Command::NextMoment, "another move"),
        };
        let mut keys = vec![(Command::PreviousReason, "previous"), elsewhere];
        keys.extend(self.can_undo(env).then_some((Command::Undo, "undo")));
        keys.extend([(Command::Try, "try moves"), (Command::Odds, "odds")]);
        keys
    }

    /// Makes an export look as the screen does now.
    pub(super) fn styling(&self, env: &Env) -> Styling {
        let (view, mark) = (self.timeline.view(), |cell| self.mark(cell));
        let scene = Scene::of_view(view).with_slide(self.explanation.slide()).with_marks(&mark);
        let overlay = Overlay {
            theme: env.look.theme.name,
            time_ms: self.timeline.time_of(self.selected.step),
            marks: view
                .size()
                .cells()
                .filter_map(|cell| Some((cell, scene.look(cell).mark?)))
                .collect(),
            cursor: self.explanation.slide().and_then(|slide| slide.played),
            pointer: None,
            shows_mines: false,
        };
        Styling {
            trail: false,
            step: Some(self.timeline.step()),
            overlay: Some(overlay),
            clip: Clip::default(),
        }
    }

    fn cursor(&self) -> Option<Cell> {
        self.asked.filter(|_| self.is_choosing)
    }

    fn mark(&self, cell: Cell) -> Option<Mark> {
        self.odds.get()?.mark(self.timeline.view(), cell)
    }

    /// Where the slide's own cell and the played one are both in view, if they can be.
    fn focus(&self, viewport: Option<Viewport>) -> Cell {
        let played = self.explanation.slide().and_then(|slide| slide.played);
        let spoken_of = self.cursor().or(self.explanation.focus());
        let (Some(one), Some(other), Some(viewport)) = (spoken_of, played, viewport) else {
            let selected = self.timeline.moves()[..self.selected.step].last();
            let cell = spoken_of.or(self.asked).or(selected.map(|made| made.cell));
            return cell.unwrap_or(self.timeline.view().size().centre());
        };
        let both_fit = one.row.abs_diff(other.row) + 2 < viewport.rows
            && one.col.abs_diff(other.col) + 2 < viewport.cols;
        let between = Cell::new(one.row.midpoint(other.row), one.col.midpoint(other.col));
        if both_fit { between } else { one }
    }

    /// How long the selected move took, under its first slide, if that is worth saying.
    fn preface(&self, theme: Theme) -> Option<Line<'static>> {
        let lens = self.replay_below.as_ref().map_or(Concern::Safety, |&(_, lens)| lens);
        if self.asked.is_some() || self.explanation.place() > 0 || lens == Concern::Clicks {
            return None;
        }
        let (report, step) = (self.selected.report.get()?, self.selected.step);
        if let Some(stall) = report.stall_at(step) {
            return Some(Line::styled(format!("{}.", stall.in_words()), theme.accent()));
        }
        if lens != Concern::Time || !report.long_waits().contains(&step) {
            return None;
        }
        Some(Line::from(vec![
            Span::styled(format!("{}.", report.describe_wait(step)), theme.warn()),
            Span::styled(format!(" Usually {} s.", seconds(report.median_wait_ms())), theme.dim()),
        ]))
    }

    fn failure(&self) -> Option<&Error> {
        let is_awaiting = matches!(self.subject, Subject::AwaitedMoment(_));
        let review_failure = if is_awaiting {
            self.moments.failure().or(self.selected.report.failure())
        } else {
            None
        };
        self.explanation.failure().or(self.odds.failure()).or(review_failure)
    }

    /// What is said in place of a slide.
    fn remark(&self, theme: Theme) -> Line<'static> {
        if let Some(error) = self.failure() {
            return Line::styled(format!("The explanation failed: {error}"), theme.bad());
        }
        let is_awaiting = matches!(self.subject, Subject::AwaitedMoment(_));
        let remark = if is_awaiting && self.asked.is_none() {
            "Looking through the game..."
        } else if self.asked.is_none() || self.explanation.is_waiting() {
            "Working it out..."
        } else if self.is_before_first_dig() {
            "Nothing can be known before the first dig."
        } else {
            "Move to a covered cell, to see what can be known of it."
        };
        Line::styled(remark, theme.dim())
    }

    /// Which board this is.
    fn board_heading(&self, theme: Theme) -> Span<'static> {
        let when = if matches!(self.subject, Subject::Move(_)) { "Before" } else { "After" };
        Span::styled(format!("{when} move {}", self.selected.step), theme.strong())
    }

    /// What the signs of the played cell and of a doubted flag mean, if the slide has them.
    fn sign_keys(&self, theme: Theme) -> [Option<Line<'static>>; 2] {
        let Some(slide) = self.explanation.slide() else { return [None, None] };
        let played = slide.played.map(|_| Line::from_iter(played_key(theme)));
        [played, doubted_flag_key(slide, self.timeline.view(), theme)]
    }

    /// The side panel, where the slide is under the board.
    fn draw_side(&self, canvas: &mut Canvas, page: &BoardPage) {
        let ([_, area, rest], theme) = (page.split_side(0, KEY_ROWS), canvas.theme);
        canvas.line(area, self.board_heading(theme));
        if let Some(odds) = self.odds.get() {
            draw_odds_key(canvas, below(area, 1), odds);
        } else if below(area, 2).height >= TIP_ROWS {
            canvas.paragraph(below(area, 2), Line::styled(TIP, theme.dim()));
        }
        canvas.paragraph(rest, Vec::from_iter(self.sign_keys(theme).into_iter().flatten()));
    }

    /// What the side panel would have, where the slide has taken its place.
    fn draw_around_a_slide(&self, canvas: &mut Canvas, under_board: Rect, under_slide: Rect) {
        let theme = canvas.theme;
        let [played, flag] = self.sign_keys(theme);
        let mut first = Line::from(vec![self.board_heading(theme), Span::raw("   ")]);
        first.extend(played.into_iter().flatten());
        let second = flag.unwrap_or(Line::styled(TIP, theme.dim()));
        canvas.paragraph(under_board, vec![first, second]);
        if let Some(odds) = self.odds.get() {
            draw_odds_key(canvas, under_slide, odds);
        }
    }
}
