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
use crate::text::numbers::{percent, percents_apart};

#[derive(Clone, Copy, Debug)]
pub(crate) struct GuessComparison {
    /// The solver's cell and, below, the player's, each with its chance of a mine.
    pub bot: (Cell, f64),
    pub played: (Cell, f64),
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
            Self::Win => "wins",
            Self::ClearRegion => "clears the area",
        })
    }
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    /// The exact chances of reaching the goal with perfect play.
    Searched(PlayOutGoal, Chances, Option<Advantage>),
    /// The player's cell is the solver's, and none is safer.
    Safest,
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
        if matches!(self.reason, Reason::Searched(PlayOutGoal::Win, ..)) {
            return Ok(self);
        }
        // The review has bounded these play-outs already, so they take nothing from `budget`.
        let playing = Budget::of(GUESS_WORK).unless(budget.cancelled());
        if let Some(wins) = FirstLook::at(position, self.played.0, budget)?.shortfall(&playing)? {
            self.reason = Reason::PlayedOut(wins, self.advantage());
        }
        Ok(self)
    }

    /// Whether the player's guess is the solver's, or as good.
    pub(crate) fn is_no_better(&self) -> bool {
        match self.reason {
            Reason::Searched(_, wins, _) => wins.preferred - wins.other < ROUNDING,
            Reason::Safest | Reason::WorthItsRisk(_) | Reason::LookedAhead(None) => true,
            _ => false,
        }
    }

    /// Whether the case for the solver's cell lies in its risk, and not in what it would show.
    pub(crate) fn is_about_risk(&self) -> bool {
        matches!(self.reason, Reason::Unavoidable)
            || matches!(self.advantage(), Some(Advantage::Safer(_)))
    }

    pub(crate) fn has_win_chances(&self) -> bool {
        matches!(self.reason, Reason::Searched(..) | Reason::PlayedOut(..))
    }

    fn advantage(&self) -> Option<Advantage> {
        match self.reason {
            Reason::Searched(.., advantage)
            | Reason::PlayedOut(_, advantage)
            | Reason::LookedAhead(advantage) => advantage,
            Reason::Safest | Reason::WorthItsRisk(_) | Reason::Unavoidable => None,
        }
    }

    /// The two cells compared, then `evidence` about the solver's, then their chances of winning.
    pub(crate) fn slide(&self, evidence: Option<Slide>, naming: Naming) -> Slide {
        let (bot, (played, played_risk)) = (self.bot.0, self.played);
        let (evidence, roles) = evidence.map(|slide| (slide.text, slide.roles)).unzip();
        let sentences = [Some(self.choice(naming)), evidence, self.outcome(naming)];
        Slide::new("The best guess", Vec::from_iter(sentences.into_iter().flatten()).join(" "))
            .with([(played, Role::Odds(played_risk))])
            .with(roles.into_iter().flatten())
            .with([(bot, Role::BestGuess)])
    }

    fn choice(&self, naming: Naming) -> String {
        let (played, risk) = (naming.cell(self.played.0), percent(self.bot.1));
        let why = match (self.reason, self.advantage()) {
            (Reason::Safest, _) => format!(" too: at {risk} risk, no cell is safer"),
            (Reason::WorthItsRisk(least), _) => format!(
                " too. Its risk is {risk}, against {} for the safest cell, but it leaves better chances for the moves after it",
                percent(least)
            ),
            _ if self.bot.0 == self.played.0 => " too".to_owned(),
            _ if self.is_no_better() => format!(", but {played} is about as good"),
            (Reason::Unavoidable, _) => {
                format!(" first: it must be guessed anyway, and may help with {played}")
            }
            (_, Some(Advantage::Safer(risks))) => {
                format!(", which is safer: its risk is {}", risks.against(&played))
            }
            (_, Some(Advantage::OtherTellsNothing)) => {
                format!(": {played} can show only one number, so it tells nothing new")
            }
            (_, Some(Advantage::LeadsOn(chances))) => {
                let [more, less] = percents_apart(chances.preferred, chances.other);
                format!(": it leads to a safe cell {more} of the time, and {played} {less}")
            }
            (_, Some(Advantage::SaferNextGuess)) => {
                format!(": its number tends to leave a safer next guess than {played}")
            }
            (_, Some(Advantage::SettlesToss)) => {
                format!(": it is likelier than {played} to head off a later 50/50")
            }
            (_, None) => format!(": its number helps more than that of {played}"),
        };
        format!("The solver would open {}{why}.", naming.cell(self.bot.0))
    }

    fn outcome(&self, naming: Naming) -> Option<String> {
        let (goal, wins, about) = match self.reason {
            Reason::Searched(goal, wins, _) => (goal, wins, ""),
            Reason::PlayedOut(wins, _) => (PlayOutGoal::Win, wins, "about "),
            _ => return None,
        };
        let [bot, played] = [self.bot.0, self.played.0].map(|cell| naming.cell(cell));
        let [better, worse] = percents_apart(wins.preferred, wins.other);
        Some(if self.is_no_better() {
            format!("Played well, it {goal} {} of the time.", percent(wins.preferred))
        } else {
            format!("Played well, {bot} {goal} {about}{better} of the time, and {played} {worse}.")
        })
    }
}

impl Reason {
    fn of(position: &StuckPosition, choice: ChosenGuess, played: Spot) -> Self {
        let bot = choice.spot();
        if let Some(searched) = Self::by_search(position, bot, played) {
            return searched;
        }
        if bot == played {
            let least =
                position.unknown.iter().map(|&spot| position.risk(spot)).fold(1.0, f64::min);
            return if position.risk(played) - least < ROUNDING {
                Self::Safest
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
        Some(Self::Searched(goal, chances, Advantage::of(position, bot, played)))
    }
}
