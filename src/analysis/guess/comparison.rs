//! A player's guess beside the one that the bot would take.

use std::fmt::{self, Display, Formatter};

use super::coin_toss::{Tosses, is_certain_toss};
use super::endgame::Endgame;
use super::layouts::Layouts;
use super::outlook::Outlook;
use super::stuck_position::{ROUNDING, StuckPosition, is_dead};
use super::{Choice, choose};
use crate::analysis::{Naming, Role, Slide};
use crate::board::Cell;
use crate::number_text::{percent, percents_apart};
use crate::solver::{Estimate, Known, Logic, Spot};

/// A smaller lead in a chance that only looks one dig ahead is no reason to prefer a cell.
const CLEAR_LEAD: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(crate) struct GuessComparison {
    /// Each cell, with its chance of a mine.
    pub bot: (Cell, f64),
    played: (Cell, f64),
    reason: Reason,
}

/// A chance for the bot's cell, and the same for the player's.
#[derive(Clone, Copy, Debug)]
struct Chances {
    bot: f64,
    played: f64,
}

impl Chances {
    fn favour_the_bot(&self) -> bool {
        self.bot >= self.played + CLEAR_LEAD
    }
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Win,
    /// Clearing the isolated region that holds both cells.
    ClearRegion,
}

impl Display for Goal {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Win => "winning",
            Self::ClearRegion => "clearing the area",
        })
    }
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    /// Of reaching the goal, by perfect play.
    Searched(Goal, Chances),
    SameCell,
    Unavoidable,
    /// Of a mine.
    Safer(Chances),
    PlayedTellsNothing,
    LeadsOn(Chances),
    SaferNextGuess,
    SettlesToss,
    /// By the figures above, the player's cell is about as good, or better.
    NoClearLead,
}

impl GuessComparison {
    /// `logic` has learnt all that `estimate` is certain of. `None` unless the odds are exact, no
    /// cell is safe, and `played` is in doubt.
    pub(crate) fn of(logic: &Logic, estimate: &Estimate, played: Spot) -> Option<Self> {
        if !estimate.exact || logic.has_safe() || logic.known(played) != Known::Unknown {
            return None;
        }
        let choice = choose(&StuckPosition::new(logic, estimate))?;
        // Choosing may have used up a position's budget.
        let position = StuckPosition::new(logic, estimate);
        let with_risk = |spot: Spot| (logic.cell(spot), position.risk(spot));
        Some(Self {
            bot: with_risk(choice.spot()),
            played: with_risk(played),
            reason: Reason::of(&position, choice, played),
        })
    }

    pub(crate) fn slide(&self, naming: Naming) -> Slide {
        let ((bot, bots_risk), (played, played_risk)) = (self.bot, self.played);
        Slide::new("A guess", self.sentence(naming))
            .with([(played, Role::Odds(played_risk)), (bot, Role::Subject(bots_risk))])
    }

    fn sentence(&self, naming: Naming) -> String {
        let (cell, risk) = (naming.cell(self.bot.0), percent(self.bot.1));
        let played = match naming {
            Naming::Drawn => "the one played".to_owned(),
            Naming::Written => naming.cell(self.played.0),
        };
        let against = |chances: Chances| {
            let [bot, other] = percents_apart(chances.bot, chances.played);
            format!("{bot}, against {other} for {played}")
        };
        let opening = format!("The bot would dig {cell}");
        let is_same = self.bot.0 == self.played.0;
        match self.reason {
            Reason::Searched(goal, wins) if is_same => {
                format!(
                    "{opening} too. With perfect play, its chance of {goal} is {}.",
                    percent(wins.bot)
                )
            }
            Reason::Searched(goal, wins) if (wins.bot - wins.played).abs() < ROUNDING => format!(
                "{opening}, but {played} is as good. With perfect play, each one's chance of {goal} is {}.",
                percent(wins.bot)
            ),
            Reason::Searched(goal, wins) => {
                format!("{opening}. With perfect play, its chance of {goal} is {}.", against(wins))
            }
            Reason::SameCell => format!("{opening} too."),
            Reason::Unavoidable => format!(
                "{opening}, at {risk} risk. Waiting cannot help that guess, and taking it now may help the others."
            ),
            Reason::Safer(risks) => {
                format!("{opening}, which is safer: its risk is {}.", against(risks))
            }
            Reason::PlayedTellsNothing => format!(
                "{opening}, at {risk} risk: {played} can show only one number, so it tells nothing new."
            ),
            Reason::LeadsOn(chances) => format!(
                "{opening}, at {risk} risk. It is likelier to lead on to a safe cell: {}.",
                against(chances)
            ),
            Reason::SaferNextGuess => {
                format!("{opening}, at {risk} risk. It leaves a safer guess to follow.")
            }
            Reason::SettlesToss => format!(
                "{opening}, at {risk} risk. It heads off a coin toss that may have to be taken later."
            ),
            Reason::NoClearLead => {
                format!("{opening}, at {risk} risk, but {played} looks about as good.")
            }
        }
    }
}

impl Reason {
    fn of(position: &StuckPosition, choice: Choice, played: Spot) -> Self {
        let bot = choice.spot();
        if let Some(searched) = Self::by_search(position, bot, played) {
            return searched;
        }
        if bot == played {
            return Self::SameCell;
        }
        let mut tosses = Tosses::of(position);
        if matches!(choice, Choice::Unavoidable(_)) {
            let is_too = tosses.unavoidable.contains(&played) || is_certain_toss(position, played);
            return if is_too { Self::NoClearLead } else { Self::Unavoidable };
        }
        let both = |chance: &mut dyn FnMut(Spot) -> f64| Chances {
            bot: chance(bot),
            played: chance(played),
        };
        if both(&mut |spot| position.safety(spot)).favour_the_bot() {
            return Self::Safer(both(&mut |spot| position.risk(spot)));
        }
        if is_dead(position.logic, played) && !is_dead(position.logic, bot) {
            return Self::PlayedTellsNothing;
        }
        if let [Some(bot), Some(played)] =
            [bot, played].map(|spot| Outlook::of(position, spot, 0.0))
        {
            let leads_on = Chances { bot: bot.leads_on, played: played.leads_on };
            if leads_on.favour_the_bot() {
                return Self::LeadsOn(leads_on);
            }
            if (Chances { bot: bot.lives_twice, played: played.lives_twice }).favour_the_bot() {
                return Self::SaferNextGuess;
            }
        }
        if both(&mut |spot| tosses.risk_run_anyway(spot)).favour_the_bot() {
            return Self::SettlesToss;
        }
        Self::NoClearLead
    }

    /// `None` unless the ending, or an isolated region that holds both cells, can be searched.
    fn by_search(position: &StuckPosition, bot: Spot, played: Spot) -> Option<Self> {
        let isolated = || {
            let holds_both = |region: &Vec<Spot>| region.contains(&bot) && region.contains(&played);
            let region = position.regions().into_iter().find(holds_both)?;
            Some((Goal::ClearRegion, Layouts::of_isolated(position, &region)?))
        };
        let ending = Layouts::of_ending(position).map(|layouts| (Goal::Win, layouts));
        let (goal, layouts) = ending.or_else(isolated)?;
        let mut endgame = Endgame::new(position.logic, layouts);
        let chances =
            Chances { bot: endgame.chance_from(bot)?, played: endgame.chance_from(played)? };
        Some(Self::Searched(goal, chances))
    }
}
