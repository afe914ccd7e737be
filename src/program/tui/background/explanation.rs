//! An explanation on screen: its slides, and which of them is on show.

use super::job::{Jobs, Latest};
use crate::analysis::{Question, Role, Slide, explain};
use crate::board::{Cell, Position, View};
use crate::budget::Budget;
use crate::error::Error;
use crate::program::settings::Command;
use crate::program::tui::theme::Theme;
use crate::program::tui::widgets::SlideText;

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

    /// The slide in words, with the button that leads to the next.
    pub(crate) fn text(&self, theme: Theme) -> Option<SlideText> {
        let (slide, (_, view)) = (self.slide()?, self.slides.get()?);
        let label = match self.len() {
            _ if slide.leads_to.is_some() => Some("go there"),
            1 => None,
            _ if self.is_at_end() => Some("again"),
            _ => Some("more"),
        };
        Some(SlideText {
            place: (self.place(), self.len()),
            button: label.map(|label| (Command::Why, label)),
            ..SlideText::of(slide, view, theme)
        })
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.slides.is_waiting()
    }

    pub(crate) fn failure(&self) -> Option<&Error> {
        self.slides.failure()
    }
}
