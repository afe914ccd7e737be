//! The part that flags play in a move: placed, taken off, or trusted without proof.

use super::{PlayedMove, headed};
use crate::analysis::steps::several;
use crate::analysis::{Advice, Naming, Role, Slide, WrongFlag, targets};
use crate::board::{Cell, Position, Tile};
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::Content;
use crate::text::numbers::percent;

impl PlayedMove {
    pub(super) fn of_flag(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let advice = Advice::on_cell(before, self.made.cell, budget)?.explained(before, budget)?;
        let reasons = advice.reasons(Naming::Drawn);
        let truth = match advice.risk {
            1.0 => "was certainly a mine".to_owned(),
            0.0 => "was certainly safe".to_owned(),
            risk if advice.is_undecided() => {
                format!("was too tangled to decide: its risk was about {}", percent(risk))
            }
            risk => format!("could go either way: its risk was {}", percent(risk)),
        };
        let mut text = format!("{} {truth}.", self.tile());
        let title = match (before.view().tile(self.made.cell), advice.risk) {
            _ if self.fatal_flag.is_some() => {
                let blame = match Content::of_chance(advice.risk) {
                    Some(_) => "is the real mistake",
                    None => "was the guess that lost",
                };
                text.insert_str(0, &format!("This flag {blame}: a chord trusts it later. "));
                "A wrong flag"
            }
            (Tile::Flag, _) => "A flag is taken off",
            (Tile::Question, _) => "A question mark is taken off",
            (_, 1.0) => return Ok(headed("A right flag", reasons)),
            (_, 0.0) => "A wrong flag",
            _ => "A guessed flag",
        };
        Ok([vec![Slide::new(title, text)], reasons].concat())
    }

    pub(super) fn over_a_wrong_flag(
        &self,
        flag: WrongFlag,
        before: &Position,
        budget: &Budget,
    ) -> Result<Slide> {
        let was_provably_wrong = before.odds_within(budget)?.chance(flag.cell) == Some(0.0);
        let blame = if was_provably_wrong { "real mistake" } else { "guess that lost" };
        let text = format!(
            "The flag {} was wrong, so {} opened a mine. \
             The {blame} was to place that flag, at move {}.",
            Naming::Drawn.cell(flag.cell),
            self.opened(before),
            flag.placed
        );
        let slide = Slide::new("A wrong flag", text).with(self.chorded(before));
        Ok(Slide { leads_to: Some(flag.placed), ..slide.with([(flag.cell, Role::WrongFlag)]) })
    }

    /// `None` unless the move is a chord with a flag that could go either way.
    pub(super) fn over_an_unproved_flag(
        &self,
        before: &Position,
        budget: &Budget,
    ) -> Result<Option<Slide>> {
        if !self.is_chord() {
            return Ok(None);
        }
        let (view, odds) = (before.view(), before.odds_within(budget)?);
        let flags = view.flags_around(self.made.cell);
        let is_in_doubt =
            |flag| odds.chance(flag).is_some_and(|it| Content::of_chance(it).is_none());
        let unproved = Vec::from_iter(flags.filter(|&flag| is_in_doubt(flag)));
        let mut at_risk = targets(view, self.made);
        at_risk.retain(|&cell| odds.chance(cell) != Some(0.0));
        let which = match unproved.len() {
            0 => return Ok(None),
            1 => "it",
            _ => "one",
        };
        let failed = if odds.is_exact() { "the numbers did" } else { "the solver could" };
        let text = format!(
            "The chord on {} trusted {} that {failed} not prove: {}. \
             If {which} was wrong, its mine was in {}, which the chord opens.",
            self.tile(),
            several(unproved.len(), "flag"),
            Naming::Drawn.each(&unproved),
            Naming::Drawn.group(&at_risk)
        );
        let slide = Slide::new("An unproved flag", text).marking(&at_risk, Role::Shared);
        Ok(Some(slide.marking(&unproved, Role::UnprovedFlag)))
    }

    /// The flag that misled the player, with a slide that says so: it is provably wrong, and a
    /// number next to the move counts it.
    pub(super) fn trusted_flag(
        &self,
        before: &Position,
        budget: &Budget,
    ) -> Result<Option<(Cell, Slide)>> {
        let (view, odds) = (before.view(), before.odds_within(budget)?);
        let numbers: Vec<Cell> = if self.is_chord() {
            vec![self.made.cell]
        } else {
            view.size().neighbours(self.made.cell).filter(|&it| view.tile(it).is_dug()).collect()
        };
        let misled = numbers.into_iter().find_map(|number| {
            Some((number, view.flags_around(number).find(|&flag| odds.chance(flag) == Some(0.0))?))
        });
        Ok(misled.map(|(number, flag)| {
            let [number_tile, flag_tile] = [number, flag].map(|cell| Naming::Drawn.cell(cell));
            let text = format!(
                "The flag {flag_tile} was on a safe cell, so the {number_tile} seemed to have a mine there."
            );
            let roles = [(number, Role::Number), (flag, Role::WrongFlag)];
            (flag, Slide::new("A wrong flag", text).with(roles).with(self.chorded(before)))
        }))
    }
}
