//! What is worked out about a game once it is over.

use crate::game::Outcome;
use crate::library::{Dailies, celebration, records};
use crate::play::Unsealed;
use crate::report::Report;
use crate::tui::background_measures::BackgroundMeasures;
use crate::tui::job::Latest;
use crate::tui::library_copy::Games;
use crate::tui::screens::Env;

pub(super) struct Aftermath {
    pub game: Unsealed,
    pub measures: BackgroundMeasures,
    pub report: Latest<(), Report>,
    pub celebration: Latest<Games, Option<String>>,
}

impl Aftermath {
    /// `None` while the game in play goes on.
    pub(super) fn of_live_game(env: &Env) -> Option<Self> {
        if !env.live.session.game().outcome().is_over() {
            return None;
        }
        let game = env.live.sealed().ok()?.if_over()?;
        Some(Self {
            measures: BackgroundMeasures::of(&game),
            game,
            report: Latest::default(),
            celebration: Latest::default(),
        })
    }

    pub(super) fn tick(&mut self, env: &Env) {
        self.measures.tick(env.settings.panel(), &env.jobs);
        self.report.want(Some(()), &env.jobs, |()| {
            let game = self.game.clone();
            move |cancelled| Report::of(&game, cancelled)
        });
        if self.game.outcome() == Outcome::Won && self.celebration.get().is_none() {
            self.celebration.want(env.library.current(), &env.jobs, |games| {
                let (games, game, me, today) =
                    (games.clone(), self.game.clone(), env.me(), env.now.utc_date());
                move |_| {
                    Ok(match game.header.origin.daily {
                        Some(_) => Dailies::of(&games, &me).streak_in_words(today),
                        None => celebration(&records(&games, &me), game.identity()),
                    })
                }
            });
        }
    }
}
