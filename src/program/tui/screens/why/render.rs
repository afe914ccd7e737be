//! How the why screen looks. Its board is where the replay has it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Subject, WhyScreen};
use crate::analysis::Slide;
use crate::board::Cell;
use crate::error::Error;
use crate::program::export::{Clip, Overlay, Styling};
use crate::program::render::{Mark, Scene};
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, below, row};
use crate::program::tui::drawing::viewport::{Scroll, Viewport};
use crate::program::tui::screens::Env;
use crate::program::tui::screens::odds_key::draw_odds_key;
use crate::program::tui::screens::stepping::{ReplayKind, Transport};
use crate::program::tui::theme::Theme;
use crate::program::tui::widgets::{
    BoardPage, Scoreboard, Side, TimeBar, doubted_flag_key, draw_board, draw_header,
    headed_sentences, played_key, sentence_rows,
};
use crate::report::Concern;
use crate::text::numbers::seconds;

/// The rows that the side keeps for the key to the odds.
const KEY_ROWS: u16 = 6;
const TIP_ROWS: u16 = 3;
/// The rows that an explanation needs. The replay's buttons show only if there is one more.
const CAPTION_ROWS: u16 = 4;
/// Of more slides than this, the place is written as a figure.
const MOST_DOTS: usize = 8;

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

        let [_, key, rest] = page.split_side(0, KEY_ROWS);
        self.draw_side(canvas, key);
        if let Some(slide) = self.explanation.slide() {
            let played = slide.played.map(|_| Line::from_iter(played_key(canvas.theme)));
            let flag = doubted_flag_key(slide, view, canvas.theme);
            canvas.paragraph(rest, Vec::from_iter(played.into_iter().chain(flag)));
        }
        let mut caption = page.footer;
        if caption.height > CAPTION_ROWS {
            let last_step = self.timeline.moves().len();
            let bar = TimeBar { place: step, end: last_step, marks: &[] };
            Transport { is_playing: false, speed: None, bar, step, last_step }
                .draw(canvas, row(caption, 0));
            caption = below(caption, 1);
        }
        match self.explanation.slide().filter(|_| self.failure().is_none()) {
            Some(slide) => self.draw_slide(canvas, caption, slide),
            None => canvas.paragraph(caption, self.remark(env.look.theme)),
        }
        canvas.hot(caption, Target::Command(Command::Why));
    }

    /// The slide's title and its place, and under them its sentences. Where rows are short, the
    /// sentences start on the title's row.
    fn draw_slide(&self, canvas: &mut Canvas, area: Rect, slide: &Slide) {
        let (theme, place, slides) =
            (canvas.theme, self.explanation.place(), self.explanation.len());
        let progress = match slides {
            1 => String::new(),
            ..=MOST_DOTS => (0..slides).map(|dot| if dot == place { " ●" } else { " ○" }).collect(),
            _ => format!(" {}/{slides}", place + 1),
        };
        let title = Span::styled(slide.title.clone(), theme.accent());
        let progress = Span::styled(format!("  {progress}"), theme.dim());
        let (view, preface) = (self.timeline.view(), Vec::from_iter(self.preface(theme)));
        let Some(rows) = sentence_rows(slide, view, theme, below(area, 1 + preface.len() as u16))
        else {
            // At the end of a sentence, dots would look like cells, and 1/2 like odds.
            let figure = (slides > 1).then(|| format!(" ({} of {slides})", place + 1));
            let line = headed_sentences(slide, view, theme, figure.unwrap_or_default(), area);
            return canvas.paragraph(area, [vec![line], preface].concat());
        };
        let status = Line::from(progress);
        if title.width() + status.width() < usize::from(area.width) {
            canvas.line(row(area, 0), status.right_aligned());
        }
        canvas.line(row(area, 0), title);
        canvas.paragraph(below(area, 1), [rows, preface].concat());
    }

    pub(super) fn keys_that_matter(&self) -> Vec<(Command, &'static str)> {
        let onward = match self.explanation.slide() {
            Some(slide) if slide.leads_to.is_some() => "go there",
            _ if self.explanation.is_at_end() => "again",
            _ => "more",
        };
        let elsewhere = match self.kind() {
            _ if self.is_choosing => (Command::StepOn, "move"),
            ReplayKind::Evidence => (Command::NextMoment, "next game"),
            ReplayKind::Game | ReplayKind::Par(_) => (Command::NextMoment, "next moment"),
        };
        vec![
            (Command::Why, onward),
            (Command::PreviousReason, "before"),
            elsewhere,
            (Command::Try, "try it"),
            (Command::Odds, "odds"),
        ]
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

    /// Which board this is, and the key to the odds.
    fn draw_side(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let when = if matches!(self.subject, Subject::Move(_)) { "Before" } else { "After" };
        let heading = format!("{when} move {}", self.selected.step);
        canvas.line(area, Line::styled(heading, theme.strong()));
        let room = below(area, 1);
        let rest = below(room, 1);
        if let Some(odds) = self.odds.get() {
            draw_odds_key(canvas, room, odds);
        } else if rest.height >= TIP_ROWS {
            let tip = "Click a covered cell to ask about it.";
            canvas.paragraph(rest, Line::styled(tip, theme.dim()));
        }
    }
}
