//! An explanation on screen: its slides, and which of them is on show.

use ratatui::text::{Line, Span};

use super::job::{Jobs, Latest};
use crate::analysis::{Question, Role, Slide, explain};
use crate::board::{Cell, Position, View};
use crate::budget::Budget;
use crate::error::Error;
use crate::program::tui::theme::Theme;
use crate::program::tui::widgets::sentence_spans;

/// A longer line needs the room of its title, to fit three rows of a narrow terminal.
const MOST_HEADED_COLUMNS: usize = 190;

/// The slide viewer of the why screen, hints, lessons, drills and the analysis board.
#[derive(Default)]
pub(crate) struct Explanation {
    /// The question, and the number of moves that led to its position.
    asked: Option<(Question, usize)>,
    /// The slides, and the board that they are drawn on.
    slides: Latest<(Question, usize), (Vec<Slide>, View)>,
    /// How many slides on from the first, wrapping round.
    steps: isize,
}

impl Explanation {
    /// Updates the explanation; call on every tick. A new question or step returns to the first
    /// slide.
    pub(crate) fn follow(
        &mut self,
        question: Option<Question>,
        step: usize,
        position: &Position,
        jobs: &Jobs,
    ) {
        let asked = question.map(|question| (question, step));
        if asked != self.asked {
            self.asked = asked;
            self.steps = 0;
        }
        self.slides.want(asked, jobs, |&(question, _)| {
            let position = position.clone();
            move |cancelled| {
                let slides = explain(question, &position, &Budget::unlimited().unless(cancelled))?;
                Ok((slides, position.view().clone()))
            }
        });
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.asked.map(|(question, _)| question)
    }

    pub(crate) fn step_by(&mut self, by: isize) {
        self.steps += by;
    }

    pub(crate) fn len(&self) -> usize {
        self.slides().len()
    }

    /// Which slide is on show, from 0.
    pub(crate) fn place(&self) -> usize {
        self.steps.rem_euclid(self.len().max(1) as isize) as usize
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.place() + 1 >= self.len()
    }

    pub(crate) fn slides(&self) -> &[Slide] {
        self.slides.get().map_or(&[], |(slides, _)| slides)
    }

    pub(crate) fn slide(&self) -> Option<&Slide> {
        self.slides().get(self.place())
    }

    /// The cell that must be in view.
    pub(crate) fn focus(&self) -> Option<Cell> {
        let weight = |role: &Role| match role {
            Role::Subject(_) | Role::BestGuess | Role::Supposed(_) | Role::WrongFlag => 2,
            Role::Number | Role::OtherNumber { .. } => 1,
            _ => 0,
        };
        self.slide()?.roles.iter().max_by_key(|(_, role)| weight(role)).map(|(&cell, _)| cell)
    }

    /// The slide in words. `key` goes on to the next.
    pub(crate) fn line(&self, theme: Theme, key: &str) -> Option<Line<'static>> {
        let (slide, (_, view)) = (self.slide()?, self.slides.get()?);
        let sentences = Line::from(sentence_spans(slide, view, theme));
        // An answer's title would only repeat its sentence.
        let is_headed = (self.place() > 0 || slide.played.is_some())
            && sentences.width() + slide.title.len() <= MOST_HEADED_COLUMNS;
        let heading = if is_headed { format!("{} · ", slide.title) } else { String::new() };
        let place = match self.len() {
            1 => String::new(),
            slides => format!(" {}/{slides}", self.place() + 1),
        };
        let is_over = self.is_at_end() && slide.leads_to.is_none();
        let onward = if is_over { String::new() } else { format!(" {key}\u{a0}more\u{a0}▸") };
        let mut line = Line::from(Span::styled(heading, theme.accent()));
        line.extend(sentences.spans);
        line.extend([Span::styled(place, theme.dim()), Span::styled(onward, theme.accent())]);
        Some(line)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.slides.is_waiting()
    }

    pub(crate) fn failure(&self) -> Option<&Error> {
        self.slides.failure()
    }
}
