//! Which causes of lost time and lost games deserve advice, and the words of that advice.

use super::{Coaching, LossCost, TimeCost, Weakness};
use crate::analysis::Pattern;
use crate::report::{Account, LossCause, TimeAccount};
use crate::text::numbers::{count, nearest_tenth};

const MOST_FINDINGS: usize = 3;
const FEWEST_GAMES: usize = 10;
const FEWEST_WINS: usize = 5;
/// A use of time gets no advice if its avoidable part is less than this share of a game.
const LEAST_AVOIDABLE: f64 = 0.04;
/// A use of time gets no advice if it occurs in less than this share of the wins.
const LEAST_SPREAD: f64 = 0.25;
/// A cause of losses gets no advice if it ended fewer games than this, or too small a share.
const FEWEST_LOSSES: usize = 3;
const LEAST_LOSS_SHARE: f64 = 0.04;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub weakness: Weakness,
    /// What the weakness costs, and what there is to gain. The figures come from the tables.
    pub claim: String,
    /// What to do about the weakness.
    pub remedy: String,
}

impl Finding {
    pub(crate) fn text(&self) -> String {
        format!("{} {}", self.claim, self.remedy)
    }
}

/// Chooses the advice. Losses come first for a player who mostly loses, and time otherwise. The
/// last place goes to the other kind, if it has any advice.
pub(super) fn advise(coaching: &Coaching) -> Vec<Finding> {
    if coaching.games < FEWEST_GAMES {
        return Vec::new();
    }
    let (on_time, on_losses) = (on_time(coaching), on_losses(coaching));
    let (mut advice, others) =
        if coaching.mostly_loses() { (on_losses, on_time) } else { (on_time, on_losses) };
    let spare = advice.split_off(advice.len().min(MOST_FINDINGS - 1));
    for finding in others.into_iter().chain(spare) {
        let is_said = advice.iter().any(|said| said.weakness.name() == finding.weakness.name());
        if !is_said && advice.len() < MOST_FINDINGS {
            advice.push(finding);
        }
    }
    advice
}

pub(super) fn why_none(coaching: &Coaching) -> String {
    if coaching.games < FEWEST_GAMES {
        let more = count(FEWEST_GAMES - coaching.games, "more game");
        format!("That is too few for advice: finish {more} on this level.")
    } else if coaching.wins < FEWEST_WINS {
        "No mistake of yours stands out, and there are too few wins for advice on speed.".to_owned()
    } else {
        "Nothing that you could help stands out.".to_owned()
    }
}

fn on_time(coaching: &Coaching) -> Vec<Finding> {
    if coaching.wins < FEWEST_WINS {
        return Vec::new();
    }
    let least_ms = f64::from(coaching.mean_time_ms.unwrap_or(0)) * LEAST_AVOIDABLE;
    let matters = |cost: &&TimeCost| {
        f64::from(cost.avoidable_ms) > least_ms
            && cost.wins as f64 >= coaching.wins as f64 * LEAST_SPREAD
    };
    coaching.time.iter().filter(matters).filter_map(|cost| time_finding(cost, coaching)).collect()
}

/// `22 clicks`, or `1.4 guesses`.
fn about(mean: f64, plural: &str) -> String {
    let decimals = usize::from(mean < 9.5);
    format!("{mean:.decimals$} {plural}")
}

fn time_finding(cost: &TimeCost, coaching: &Coaching) -> Option<Finding> {
    let (subject, plural, remedy) = match cost.account {
        TimeAccount::Clicks(Account::Useful | Account::NoGain) => return None,
        TimeAccount::Clicks(Account::Dead) => {
            ("Dead clicks cost".to_owned(), "clicks", coaching.commonest_dead_click?.remedy())
        }
        TimeAccount::Clicks(Account::IdleFlag) => (
            "Idle flags cost".to_owned(),
            "flags",
            "No chord used them: flag a mine only when you will chord beside it.",
        ),
        TimeAccount::Clicks(Account::FlagTakenBack) => (
            "Flags taken back cost".to_owned(),
            "clicks",
            "Place a flag only once a number proves it.",
        ),
        TimeAccount::Hesitation => (
            "Hesitation costs".to_owned(),
            "halts",
            "You seem to stop beside easy moves: read the next number as you click.",
        ),
        TimeAccount::Travel => (
            "Travel costs".to_owned(),
            "jumps",
            "Work along one edge, and pick the next place before you finish this one.",
        ),
        TimeAccount::Cleanup => (
            "Cleanup costs".to_owned(),
            "returns",
            "You go back for cells that you left behind: finish a place before you leave it.",
        ),
        TimeAccount::Guess => (
            "Deciding on guesses costs".to_owned(),
            "guesses",
            "Once you see that a guess is forced, take it: the odds will not change.",
        ),
        TimeAccount::Pattern(pattern) => {
            (format!("Working out {} costs", pattern.phrase()), "moves", pattern.help())
        }
    };
    let gain = match (cost.account, cost.best_ms) {
        (TimeAccount::Clicks(_), _) => {
            format!(". Half as many would save {} s", nearest_tenth(cost.ms / 2))
        }
        (_, Some(best_ms)) => format!(", and {} s in your best quarter", nearest_tenth(best_ms)),
        (_, None) => String::new(),
    };
    let claim = format!(
        "{subject} {} s a game ({}){gain}.",
        nearest_tenth(cost.ms),
        about(cost.count, plural)
    );
    Some(Finding { weakness: Weakness::Time(cost.account), claim, remedy: remedy.to_owned() })
}

fn on_losses(coaching: &Coaching) -> Vec<Finding> {
    let matters = |cost: &&LossCost| {
        cost.games >= FEWEST_LOSSES && cost.games as f64 >= coaching.games as f64 * LEAST_LOSS_SHARE
    };
    let costs = coaching.losses.iter().filter(matters);
    costs.filter_map(|cost| loss_finding(cost, coaching)).collect()
}

fn loss_finding(cost: &LossCost, coaching: &Coaching) -> Option<Finding> {
    let (subject, remedy) = match cost.cause {
        LossCause::Luck | LossCause::ForcedGuess => return None,
        LossCause::PoorGuess => (
            "Poor guesses".to_owned(),
            "You had to guess, but a clearly better cell was there: compare first.",
        ),
        LossCause::WrongFlag => (
            "Wrong flags".to_owned(),
            "You trusted a flag on a safe cell: flag only what a number proves.",
        ),
        LossCause::Slip => (
            "Slips".to_owned(),
            "The hand seems to outrun the eye: land on the cell before you click.",
        ),
        LossCause::Missed(Pattern::Satisfied) => (
            "Needless guesses".to_owned(),
            "A single number showed a safe cell: look round before you guess.",
        ),
        LossCause::Missed(Pattern::AllMines) => {
            ("Digging a plain mine".to_owned(), Pattern::AllMines.help())
        }
        LossCause::Missed(pattern) => (format!("Missing {}", pattern.phrase()), pattern.help()),
    };
    let percent = |games: usize| 100 * games / coaching.games;
    let claim = format!(
        "{subject} lost you {}. You win {}%, and could win up to {}%.",
        count(cost.games, "game"),
        percent(coaching.wins),
        percent(coaching.wins + cost.games)
    );
    Some(Finding { weakness: Weakness::Loss(cost.cause), claim, remedy: remedy.to_owned() })
}
