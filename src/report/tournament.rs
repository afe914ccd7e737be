//! Whether a game would count on a ranking site. That follows from its log alone.

use std::fmt;

use super::Unranked;
use crate::board::FirstDig;
use crate::game::Rules;
use crate::replay::Replay;

/// Why a game is not a tournament game. It displays as a clause, such as `it was paused`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Casual {
    Unranked(Unranked),
    CustomBoard,
    NoGuess,
    ForgivenGuesses,
    PromisedOpening,
    Paused,
}

impl fmt::Display for Casual {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unranked(reason) => return reason.fmt(f),
            Self::CustomBoard => "it is not on a standard level",
            Self::NoGuess => "it is a no-guess board",
            Self::ForgivenGuesses => "a forced guess could not lose",
            Self::PromisedOpening => "its first dig was promised an opening",
            Self::Paused => "it was paused",
        })
    }
}

impl Rules {
    /// What keeps every game under these rules from being a tournament game.
    pub(crate) fn why_casual(&self) -> Option<Casual> {
        let reasons = [
            (self.kind.assist.is_on(), Casual::Unranked(Unranked::Assisted)),
            (self.shape.level().is_none(), Casual::CustomBoard),
            (self.kind.no_guess, Casual::NoGuess),
            (self.kind.guesses.moves_mines(), Casual::ForgivenGuesses),
            (self.first_dig == FirstDig::Opening, Casual::PromisedOpening),
        ];
        reasons.into_iter().find(|&(holds, _)| holds).map(|(_, reason)| reason)
    }
}

impl Replay {
    /// Why this is not a tournament game. `None` if it is one, so far.
    pub(crate) fn why_casual(&self) -> Option<Casual> {
        let unranked = self.standing().reason().map(Casual::Unranked);
        unranked.or(self.header.rules.why_casual()).or(self.was_paused().then_some(Casual::Paused))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Layout, Level};
    use crate::game::{Action, Assist, Event, Guesses};
    use crate::report::Summary;

    fn tournament_game() -> Replay {
        let mines = (0..10).map(|mine| Cell::new(mine / 2, mine % 2));
        let mut game = Replay::new(Layout::new(Level::Beginner8.shape().size, mines).unwrap());
        game.header.origin.given = false;
        game.header.rules.first_dig = FirstDig::Safe;
        game.play(0, Action::Dig, Cell::new(0, 2)).unwrap();
        game
    }

    #[test]
    fn each_departure_from_the_tournament_rules_is_named() {
        let after = |change: fn(&mut Replay)| {
            let mut game = tournament_game();
            change(&mut game);
            assert_eq!(Summary::of(&game).is_tournament(), game.why_casual().is_none());
            game.why_casual()
        };
        assert_eq!(after(|_| {}), None);
        assert_eq!(
            after(|game| game.header.origin.seed = Some(1)),
            Some(Casual::Unranked(Unranked::Seeded))
        );
        assert_eq!(after(|game| game.header.rules.shape.mines = 11), Some(Casual::CustomBoard));
        assert_eq!(after(|game| game.header.rules.kind.no_guess = true), Some(Casual::NoGuess));
        assert_eq!(
            after(|game| game.header.rules.kind.guesses = Guesses::Fair),
            Some(Casual::ForgivenGuesses)
        );
        assert_eq!(
            after(|game| game.header.rules.first_dig = FirstDig::Opening),
            Some(Casual::PromisedOpening)
        );
        let mut assisted = tournament_game().header.rules;
        assisted.kind.assist = Assist::Flags;
        assert_eq!(assisted.why_casual(), Some(Casual::Unranked(Unranked::Assisted)));
        let pause = |game: &mut Replay| {
            for event in [Event::Pause, Event::Resume] {
                game.log(100, event).unwrap();
            }
        };
        assert_eq!(after(pause), Some(Casual::Paused));
    }
}
