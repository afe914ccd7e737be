//! What the player wants to play next.

use super::{Session, fresh_seed};
use crate::board::{Level, Shape};
use crate::game::{GameChoice, Rules};
use crate::program::library::{Home, LastUsed};
use crate::program::settings::Settings;
use crate::replay::Plan;

#[derive(Clone, Copy, Debug)]
pub(crate) struct NextGame {
    pub rules: Rules,
    /// Which of the two Beginner boards was played last.
    pub beginner: Shape,
}

impl NextGame {
    /// Starts from the settings, overridden by the last choice. Command-line flags override both.
    pub(crate) fn new(settings: &Settings, home: &Home) -> Self {
        let last = LastUsed::load(home);
        let rules = last.choice_with(settings.choice()).unwrap_or(settings.rules());
        let beginner = [Some(rules.shape), last.last_beginner]
            .into_iter()
            .flatten()
            .find(|shape| shape.is_beginner());
        Self { rules, beginner: beginner.unwrap_or(Level::Beginner.shape()) }
    }

    /// Tournament rules on the same level, or after a custom board on Beginner.
    pub(crate) fn tournament_rules(&self) -> Rules {
        let shape = Some(self.rules.shape.level().map_or(self.beginner, Level::shape));
        GameChoice { shape, ..GameChoice::default() }.for_tournaments().unwrap_or(self.rules)
    }

    pub(crate) fn plan(&self) -> Plan {
        Plan::new(self.rules, fresh_seed())
    }

    /// Takes a choice that was made on the screen, and remembers it for later starts.
    pub(crate) fn choose(&mut self, choice: GameChoice, settings: &Settings, home: &Home) {
        self.rules = choice.unwrap_or(self.rules);

        LastUsed::update(home, |last| last.remember(choice, settings.choice()));
    }

    /// Copies the rules of `session` for the next game, if the player chose them.
    pub(crate) fn follow(&mut self, session: &Session) {
        let header = &session.replay().header;
        if header.origin.is_dealt_here() {
            self.rules.shape = header.rules.shape.dealable();
            self.rules.flood = header.rules.flood;
            self.rules.first_dig = header.rules.first_dig;
            self.rules.kind = header.rules.kind;
            if self.rules.shape.is_beginner() {
                self.beginner = self.rules.shape;
            }
        }
    }
}
