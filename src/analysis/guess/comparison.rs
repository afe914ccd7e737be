//! A player's guess beside the one that the solver would take.

use std::fmt::{self, Display, Formatter};

use super::advantage::{Advantage, Chances};
use super::coin_toss::{Tosses, is_certain_toss};
use super::endgame::Endgame;
use super::layouts::Layouts;
use super::poor::{FirstLook, GUESS_WORK};
use super::stuck_position::{ROUNDING, StuckPosition};
use super::{ChosenGuess, choose};
use crate::analysis::{Naming, Role, Slide};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::{CellKnowledge, Estimate, Logic, Spot};
use crate::text::numbers::percent;

#[derive(Clone, Copy, Debug)]
pub(crate) struct GuessComparison {
    /// The solver's cell and, below, the player's, each with its chance of a mine.
    pub bot: (Cell, f64),
    played: (Cell, f64),
    reason: Reason,
}

#[derive(Clone, Copy, Debug)]
enum PlayOutGoal {
    Win,
    /// Clearing the isolated region that holds both cells.
    ClearRegion,
}

impl Display for PlayOutGoal {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Win => "winning",
            Self::ClearRegion => "clearing the area",
        })
    }
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    /// The exact chances of reaching the goal with perfect play.
    Searched(PlayOutGoal, Chances),
    /// The player's cell is the solver's, and none is safer. With the mean risk of all in doubt.
    Safest(f64),
    /// The player's cell is the solver's, though the safest has only this risk.
    WorthItsRisk(f64),
    Unavoidable,
    /// The simulated win chances, which show that the player's guess was poor.
    PlayedOut(Chances, Option<Advantage>),
    /// The result of a one-dig lookahead. `None` if the player's cell looks about as good, or
    /// better.
    LookedAhead(Option<Advantage>),
}

impl GuessComparison {
    /// `logic` has learnt all that `estimate` is certain of. `None` unless the odds are exact, no
    /// cell is safe, and `played` is in doubt.
    pub(crate) fn of(
        logic: &Logic,
        estimate: &Estimate,
        played: Spot,
        budget: &Budget,
    ) -> Option<Self> {
        if !estimate.exact || logic.has_safe() || logic.known(played) != CellKnowledge::Unknown {
            return None;
        }
        let choice = choose(&StuckPosition::new(logic, estimate, budget))?;
        // Choosing may have used up a position's budget.
        let position = StuckPosition::new(logic, estimate, budget);
        let with_risk = |spot: Spot| (logic.cell(spot), position.risk(spot));
        Some(Self {
            bot: with_risk(choice.spot()),
            played: with_risk(played),
            reason: Reason::of(&position, choice, played),
        })
    }

    /// Adds each cell's simulated win chance, for a guess that the review found poor.
    pub(crate) fn simulated(mut self, position: &Position, budget: &Budget) -> Result<Self> {
        let advantage = match self.reason {
            Reason::Searched(PlayOutGoal::Win, _) => return Ok(self),
            Reason::LookedAhead(advantage) => advantage,
            _ => None,
        };
        // The review has bounded these play-outs already, so they take nothing from `budget`.
        let playing = Budget::of(GUESS_WORK).unless(budget.cancelled());
        if let Some(wins) = FirstLook::at(position, self.played.0, budget)?.shortfall(&playing)? {
            self.reason = Reason::PlayedOut(wins, advantage);
        }
        Ok(self)
    }

    /// Whether the player's guess is the solver's, or as good.
    pub(crate) fn is_no_better(&self) -> bool {
        match self.reason {
            Reason::Searched(_, wins) => (wins.preferred - wins.other).abs() < ROUNDING,
            Reason::Safest(_) | Reason::WorthItsRisk(_) | Reason::LookedAhead(None) => true,
            _ => false,
        }
    }

    pub(crate) fn slide(&self, naming: Naming) -> Slide {
        let (bot, (played, played_risk)) = (self.bot.0, self.played);
        Slide::new("The best guess", self.sentence(naming))
            .with([(played, Role::Odds(played_risk)), (bot, Role::BestGuess)])
    }

    fn sentence(&self, naming: Naming) -> String {
        let (cell, risk) = (naming.cell(self.bot.0), percent(self.bot.1));
        let played = naming.cell(self.played.0);
        let against = |chances: Chances| chances.against(&played);
        let opening = format!("The solver would open {cell}");
        let is_same = self.bot.0 == self.played.0;
        match self.reason {
            Reason::Searched(goal, wins) if is_same => {
                format!(
                    "{opening} too. With perfect play, its chance of {goal} is {}.",
                    percent(wins.preferred)
                )
            }
            Reason::Searched(goal, wins) if self.is_no_better() => {
                format!(
                    "{opening}, but {played} is as good. With perfect play, each one's chance of {goal} is {}.",
                    percent(wins.preferred)
                )
            }
            Reason::Searched(goal, wins) => {
                format!(
                    "{opening}, at {risk} risk. With perfect play, its chance of {goal} is {}.",
                    against(wins)
                )
            }
            Reason::PlayedOut(wins, advantage) => format!(
                "{opening}, at {risk} risk: {}. Its chance of winning is about {}.",
                Advantage::clause(advantage),
                against(wins)
            ),
            Reason::Safest(mean) if percent(mean) == risk => format!(
                "{opening} too. At {risk} risk no cell is safer, and none promises more for the next move."
            ),
            Reason::Safest(mean) => format!(
                "{opening} too, as no cell is safer. Its risk is {risk}, against {} for the average cell in doubt.",
                percent(mean)
            ),
            Reason::WorthItsRisk(least) => format!(
                "{opening} too. Its risk is {risk}, against {} for the safest cell, but it leaves better chances for the moves after it.",
                percent(least)
            ),
            Reason::Unavoidable => format!(
                "{opening}, at {risk} risk. Waiting cannot help that guess, and taking it now may help the others."
            ),
            Reason::LookedAhead(Some(Advantage::Safer(risks))) => {
                format!("{opening}, which is safer: its risk is {}.", against(risks))
            }
            Reason::LookedAhead(Some(Advantage::OtherTellsNothing)) => format!(
                "{opening}, at {risk} risk: {played} can show only one number, so it tells nothing new."
            ),
            Reason::LookedAhead(Some(Advantage::LeadsOn(chances))) => format!(
                "{opening}, at {risk} risk. Its number more often makes another cell safe: {}.",
                against(chances)
            ),
            Reason::LookedAhead(Some(Advantage::SaferNextGuess)) => {
                format!("{opening}, at {risk} risk. It leaves a safer guess to follow.")
            }
            Reason::LookedAhead(Some(Advantage::SettlesToss)) => format!(
                "{opening}, at {risk} risk. It heads off a 50/50 that may have to be taken later."
            ),
            Reason::LookedAhead(None) => {
                format!("{opening}, at {risk} risk, but {played} looks about as good.")
            }
        }
    }
}

impl Reason {
    fn of(position: &StuckPosition, choice: ChosenGuess, played: Spot) -> Self {
        let bot = choice.spot();
        if let Some(searched) = Self::by_search(position, bot, played) {
            return searched;
        }
        if bot == played {
            let risks = || position.unknown.iter().map(|&spot| position.risk(spot));
            let least = risks().fold(1.0, f64::min);
            return if position.risk(played) - least < ROUNDING {
                Self::Safest(risks().sum::<f64>() / position.unknown.len() as f64)
            } else {
                Self::WorthItsRisk(least)
            };
        }
        if matches!(choice, ChosenGuess::Unavoidable(_)) {
            let is_too = is_certain_toss(position, played)
                || Tosses::of(position).unavoidable.contains(&played);
            return if is_too { Self::LookedAhead(None) } else { Self::Unavoidable };
        }
        Self::LookedAhead(Advantage::of(position, bot, played))
    }

    /// `None` unless the ending, or an isolated region that holds both cells, can be searched.
    fn by_search(position: &StuckPosition, bot: Spot, played: Spot) -> Option<Self> {
        let isolated = || {
            let holds_both = |region: &Vec<Spot>| region.contains(&bot) && region.contains(&played);
            let region = position.regions().into_iter().find(holds_both)?;
            Some((PlayOutGoal::ClearRegion, Layouts::of_isolated(position, &region)?))
        };
        let ending = Layouts::of_ending(position).map(|layouts| (PlayOutGoal::Win, layouts));
        let (goal, layouts) = ending.or_else(isolated)?;
        let chances = Endgame::new(position, layouts).compare(bot, played)?;
        Some(Self::Searched(goal, chances))
    }
}
