//! An explanation on screen: its slides, and which of them is on show.

use ratatui::text::{Line, Span};

use super::job::{Jobs, Latest};
use super::theme::Theme;
use crate::analysis::{Role, Slide};
use crate::board::Cell;
use crate::cancel::Cancelled;
use crate::error::{Error, Result};
use crate::render::Mark;

/// It starts from the first slide whenever its question changes.
pub(crate) struct Explanation<Q> {
    slides: Latest<Q, Vec<Slide>>,
    question: Option<Q>,
    /// How many slides on from the first. It goes round.
    steps: isize,
}

impl<Q> Default for Explanation<Q> {
    fn default() -> Self {
        Self { slides: Latest::default(), question: None, steps: 0 }
    }
}

impl<Q: PartialEq + Copy> Explanation<Q> {
    /// As [`Latest::want`].
    pub(crate) fn want<W>(
        &mut self,
        question: Option<Q>,
        jobs: &Jobs,
        prepare: impl FnOnce(&Q) -> W,
    ) where
        W: FnOnce(Cancelled) -> Result<Vec<Slide>> + Send + 'static,
    {
        if question != self.question {
            (self.question, self.steps) = (question, 0);
        }
        self.slides.want(question, jobs, prepare);
    }

    pub(crate) fn question(&self) -> Option<Q> {
        self.question
    }

    pub(crate) fn step_by(&mut self, by: isize) {
        self.steps += by;
    }

    pub(crate) fn len(&self) -> usize {
        self.slides.get().map_or(0, Vec::len)
    }

    /// Which slide is on show, from 0.
    pub(crate) fn place(&self) -> usize {
        self.steps.rem_euclid(self.len().max(1) as isize) as usize
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.place() + 1 >= self.len()
    }

    pub(crate) fn slides(&self) -> &[Slide] {
        self.slides.get().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn slide(&self) -> Option<&Slide> {
        self.slides().get(self.place())
    }

    pub(crate) fn mark(&self, cell: Cell) -> Option<Mark> {
        self.slide()?.roles.get(&cell).map(|&role| role.into())
    }

    /// The cell that the whole explanation is about.
    pub(crate) fn subject(&self) -> Option<Cell> {
        let mut roles = self.slides().first()?.roles.iter();
        roles.find(|(_, role)| matches!(role, Role::Subject(_))).map(|(&cell, _)| cell)
    }

    /// The cell that must be in view.
    pub(crate) fn focus(&self) -> Option<Cell> {
        let weight = |role: &Role| match role {
            Role::Subject(_) | Role::WrongFlag => 2,
            Role::Number(_) => 1,
            _ => 0,
        };
        self.slide()?.roles.iter().max_by_key(|(_, role)| weight(role)).map(|(&cell, _)| cell)
    }

    /// The slide in words. `key` goes on to the next.
    pub(crate) fn line(&self, theme: Theme, key: &str) -> Option<Line<'static>> {
        let slide = self.slide()?;
        let (heading, place) = match self.place() {
            0 => Default::default(),
            place => (format!("{}. ", slide.title), format!(" {}/{}", place + 1, self.len())),
        };
        let onward =
            if self.is_at_end() { String::new() } else { format!(" {key}\u{a0}more\u{a0}▸") };
        Some(Line::from(vec![
            Span::styled(heading, theme.accent()),
            Span::styled(slide.text.clone(), theme.text()),
            Span::styled(place, theme.dim()),
            Span::styled(onward, theme.accent()),
        ]))
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.slides.is_waiting()
    }

    pub(crate) fn failure(&self) -> Option<&Error> {
        self.slides.failure()
    }
}
