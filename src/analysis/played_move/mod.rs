//! Why a move of a game was right, risky or wrong.

mod blunder;
mod flags;
mod guess;
mod safe;
mod sealed;

use super::judge::judge_move;
use super::steps::{Naming, Role, Slide};
use super::{Review, Verdict, WrongFlag, targets};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Action;
use crate::replay::Move;
use crate::solver::Logic;

/// A move, with what the board before it cannot tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayedMove {
    /// The move's number, from 1.
    step: usize,
    made: Move,
    /// Whether it is a forced guess that is known to win clearly less often than the best.
    is_poor: bool,
    /// The wrong flag that it placed or chorded over, if that lost the game.
    fatal_flag: Option<WrongFlag>,
    /// Whether nothing had been dug yet.
    is_blind: bool,
}

impl PlayedMove {
    /// `None` if there is no move `step`. `wrong_flags` are those under the game's last move.
    pub(crate) fn of(step: usize, moves: &[Move], wrong_flags: &[WrongFlag]) -> Option<Self> {
        let made = *moves.get(step.checked_sub(1)?)?;
        let fatal_flag = if step == moves.len() {
            wrong_flags.first()
        } else {
            wrong_flags.iter().find(|flag| flag.placed == step)
        };
        Some(Self {
            step,
            made,
            is_poor: false,
            fatal_flag: fatal_flag.copied(),
            is_blind: moves[..step - 1].iter().all(|made| made.action == Action::Flag),
        })
    }

    /// Takes from its game's review whether it was a poor guess, which can take seconds to find.
    pub(crate) fn simulated_in(self, review: &Review) -> Self {
        Self { is_poor: review.at(self.step).is_some_and(|judged| judged.poor), ..self }
    }

    /// Explains the move, which was played in `before`. The first slide's title gives the verdict.
    pub(super) fn slides(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let mut slides = if self.is_blind {
            vec![Slide::new("The start", "Nothing was open yet, so there was nothing to go on.")]
        } else if self.made.action == Action::Flag {
            self.of_flag(before, budget)?
        } else if let Some(flag) = self.fatal_flag {
            vec![self.over_a_wrong_flag(flag, before, budget)?]
        } else {
            let mut logic = Logic::of_position(before);
            let judged = judge_move(&mut logic, &targets(before.view(), self.made))?;
            match judged.verdict {
                Verdict::First | Verdict::Safe => self.of_safe_move(before, budget)?,
                Verdict::ForcedGuess => self.of_forced_guess(judged, before, budget)?,
                Verdict::NeedlessGuess => self.of_needless_guess(judged, before, budget)?,
                Verdict::Blunder => self.of_blunder(judged, before, budget)?,
            }
        };
        for slide in &mut slides {
            slide.played = Some(self.made.cell);
            // The played cell has its own sign, which a figure would crowd.
            match slide.roles.get(&self.made.cell).copied() {
                Some(Role::Subject(0.0 | 1.0)) if slide.text.contains(&self.tile()) => {}
                Some(Role::Subject(0.0 | 1.0)) => {
                    slide.text += &format!(" That includes {}.", self.tile());
                }
                Some(Role::Odds(_) | Role::Subject(_) | Role::BestGuess) => {
                    slide.roles.remove(&self.made.cell);
                }
                _ => {}
            }
        }
        Ok(slides)
    }

    /// The played cell, as a tile in a sentence.
    fn tile(&self) -> String {
        Naming::Drawn.cell(self.made.cell)
    }

    fn is_chord(&self) -> bool {
        self.made.action == Action::Chord
    }

    /// A chord's cells, which the diamond on its number does not show.
    fn chorded(&self, before: &Position) -> Vec<(Cell, Role)> {
        if !self.is_chord() {
            return Vec::new();
        }
        targets(before.view(), self.made).into_iter().map(|cell| (cell, Role::Shared)).collect()
    }

    /// What the move opened, in a sentence.
    fn opened(&self, before: &Position) -> String {
        if !self.is_chord() {
            return self.tile();
        }
        format!("the chord on {}", Naming::Drawn.group(&targets(before.view(), self.made)))
    }
}

/// Puts `heading` before the first slide's title.
fn headed(heading: &str, mut slides: Vec<Slide>) -> Vec<Slide> {
    if let Some(first) = slides.first_mut() {
        first.title = format!("{heading} · {}", first.title);
    }
    slides
}
