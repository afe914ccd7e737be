//! Why a move of a game was right, risky or wrong.

use super::judge::judge_move;
use super::proof::Claim;
use super::steps::{Naming, Role, Slide};
use super::{Advice, Judgement, Review, Verdict, WrongFlag, targets, unavoidable_slides};
use crate::board::{Cell, Position, Tile};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Action;
use crate::replay::Move;
use crate::solver::{Content, Logic};
use crate::text::numbers::percent;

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

    /// Explains the move, which was played in `before`. The first slide is headed "Move N".
    pub(super) fn slides(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let mut slides = if self.is_blind {
            vec![self.opening("Nothing was open yet, so there was nothing to go on.")]
        } else if self.made.action == Action::Flag {
            self.of_flag(before, budget)?
        } else if let Some(flag) = self.fatal_flag {
            vec![self.over_a_wrong_flag(flag, before)]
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
            // The text gives the played cell's risk, and a label would crowd its ring.
            slide
                .roles
                .retain(|&cell, role| cell != self.made.cell || !matches!(role, Role::Odds(_)));
        }
        Ok(slides)
    }

    fn opening(&self, text: impl Into<String>) -> Slide {
        Slide::new(format!("Move {}", self.step), text)
    }

    fn is_chord(&self) -> bool {
        self.made.action == Action::Chord
    }

    /// A chord's cells, which the ring on its number does not show.
    fn chorded(&self, before: &Position) -> Vec<(Cell, Role)> {
        if !self.is_chord() {
            return Vec::new();
        }
        targets(before.view(), self.made).into_iter().map(|cell| (cell, Role::Shared)).collect()
    }

    /// `the played cell had a 20% risk`.
    fn risk_in_words(&self, judged: Judgement) -> String {
        let what = if self.is_chord() { "chording the shaded cells" } else { "the played cell" };
        let about = if judged.exact { "" } else { "about " };
        format!("{what} had a risk of {about}{}", percent(judged.risk))
    }

    fn of_flag(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let advice = Advice::on_cell(before, self.made.cell, budget)?;
        let truth = match advice.risk {
            1.0 => "was certainly a mine".to_owned(),
            0.0 => "was certainly safe".to_owned(),
            risk => format!("could go either way: its risk was {}", percent(risk)),
        };
        let deed = match before.view().tile(self.made.cell) {
            _ if self.fatal_flag.is_some() => {
                "This flag is the real mistake: a chord trusts it later"
            }
            Tile::Flag => "A flag is taken off",
            Tile::Question => "A question mark is taken off",
            _ => "A flag",
        };
        let opening = self.opening(format!("{deed}. The played cell {truth}."));
        Ok([vec![opening], advice.reasons(Naming::Drawn)].concat())
    }

    fn over_a_wrong_flag(&self, flag: WrongFlag, before: &Position) -> Slide {
        let text = format!(
            "The crossed flag was wrong, so a mine was left among the shaded cells, \
             which this chord dug. The real mistake was to place that flag, at move {}.",
            flag.placed
        );
        let slide =
            self.opening(text).with(self.chorded(before)).with([(flag.cell, Role::WrongFlag)]);
        Slide { leads_to: Some(flag.placed), ..slide }
    }

    fn of_safe_move(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let (view, cells) = (before.view(), targets(before.view(), self.made));
        let ticks = cells.iter().map(|&cell| (cell, Role::Odds(0.0)));
        let opening = if self.is_chord() {
            let odds = before.odds_within(budget)?;
            let around = view.size().neighbours(self.made.cell);
            let flags: Vec<Cell> = around.filter(|&cell| view.tile(cell) == Tile::Flag).collect();
            if flags.iter().all(|&flag| odds.chance(flag) == Some(1.0)) {
                return Ok(self.of_sound_chord(&flags, before, budget));
            }
            self.opening("A safe chord: each ticked cell was certainly safe.").with(ticks)
        } else {
            self.opening("A safe dig: the played cell could not be a mine.")
        };
        let proofs = cells.iter().map(|&cell| Advice::proving(before, &Claim::Safe(cell), budget));
        let hardest = proofs.max_by_key(Advice::pattern);
        let reasons = hardest.map(|advice| advice.reasons(Naming::Drawn)).unwrap_or_default();
        Ok([vec![opening], reasons].concat())
    }

    /// Explains a chord whose flags are all certain mines, and the hardest flag unless one number
    /// proves it.
    fn of_sound_chord(&self, flags: &[Cell], before: &Position, budget: &Budget) -> Vec<Slide> {
        let text = "A safe chord. The played number has a flag on each of its mines, so whatever \
                    else it touches is safe.";
        let cells = targets(before.view(), self.made);
        let mut slides = vec![self.opening(text).marking(&cells, Role::Settled(Content::Safe))];
        let proof = |&flag: &Cell| Advice::proving(before, &Claim::Mined(vec![flag]), budget);
        if let Some(hardest) = flags.iter().map(proof).max_by_key(Advice::pattern)
            && hardest.pattern().is_some_and(|pattern| !pattern.needs_one_number())
        {
            let lead = Slide::new(
                "The flags",
                "It takes more than one number to see that the marked flag is right.",
            );
            slides.push(lead.marking(&hardest.cells, Role::Subject(1.0)));
            slides.extend(hardest.reasons(Naming::Drawn));
        }
        slides
    }

    fn of_forced_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let risk = self.risk_in_words(judged);
        let (text, reasons) = if judged.was_taken_early() {
            let slides = unavoidable_slides(before, &targets(before.view(), self.made), budget)?;
            (format!("A guess that could not be avoided: {risk}."), slides)
        } else if self.is_poor {
            let best = Advice::on_move(before, self.made, judged.verdict, budget)?;
            (
                format!(
                    "A poor guess: no cell was certainly safe, but another wins clearly more often; {risk}."
                ),
                best.about_a_poor_guess(before, budget)?.slides(Naming::Drawn),
            )
        } else {
            let best = Advice::on_move(before, self.made, judged.verdict, budget)?;
            let known = if judged.exact { "was certainly" } else { "could be shown to be" };
            (
                format!("A forced guess: no cell {known} safe, and {risk}."),
                best.slides(Naming::Drawn),
            )
        };
        Ok([vec![self.opening(text).with(self.chorded(before))], reasons].concat())
    }

    fn of_needless_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let safe = Advice::on_move(before, self.made, judged.verdict, budget)?;
        let instead = if safe.risk == 0.0 { "was safe" } else { "was a good guess" };
        let text = format!(
            "A needless guess: {}. Instead, the marked cell {instead}.",
            self.risk_in_words(judged)
        );
        let opening = self.opening(text).with(self.chorded(before));
        let opening = opening.with([(safe.cells[0], Role::Subject(safe.risk))]);
        Ok([vec![opening], safe.reasons(Naming::Drawn)].concat())
    }

    fn of_blunder(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let mine = Advice::on_move(before, self.made, judged.verdict, budget)?;
        let opening = self.opening(if self.is_chord() {
            "A blunder: one of the shaded cells, which the chord digs, had to be a mine."
        } else {
            "A blunder: the played cell had to be a mine."
        });
        let mut slides = vec![opening.with(self.chorded(before))];
        slides.extend(mine.reasons(Naming::Drawn));
        if judged.missed_a_safe_cell() {
            let safe = Advice::instead_of(before, self.made.cell, budget)?.following(&slides);
            let instead = Slide::new("Instead", "The marked cell was safe.");
            slides.push(instead.with([(safe.cells[0], Role::Subject(safe.risk))]));
            slides.extend(safe.reasons(Naming::Drawn));
        }
        Ok(slides)
    }
}
