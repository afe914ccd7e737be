//! The keys that the playing screen offers at each stage of a game.

use super::Play;
use super::tournament::TournamentStanding;
use crate::game::Outcome;
use crate::program::settings::Command;
use crate::program::tui::screens::Env;

impl Play {
    pub(super) fn key_bar(&self, env: &Env) -> Vec<(Command, &'static str)> {
        use Command::*;
        let session = &env.live.session;
        let mode = (FlagMode, if self.flag_mode { "dig mode " } else { "flag mode" });
        match session.game().outcome() {
            Outcome::Won => vec![
                (NewGame, "new"),
                (View, "watch"),
                (Report, "report"),
                (Save, "save"),
                (Share, "share"),
            ],
            Outcome::Lost => vec![
                (NewGame, "new"),
                (Undo, "undo"),
                (Why, "why"),
                (View, "watch"),
                (Save, "save"),
                (Try, "try moves"),
                (Report, "report"),
            ],
            Outcome::Unfinished if self.paused => {
                vec![(Pause, "continue"), (NewGame, "new"), (View, "watch"), (Save, "save")]
            }
            Outcome::Unfinished if session.has_begun() => {
                vec![
                    (Flag, "flag"),
                    mode,
                    (Why, "hint"),
                    (NewGame, "new"),
                    (Pause, "pause"),
                    (Save, "save"),
                ]
            }
            Outcome::Unfinished if TournamentStanding::of(session).is_some() => {
                vec![(Beginner, "Beginner"), (Intermediate, "Intermediate"), (Expert, "Expert")]
            }
            Outcome::Unfinished => vec![(Left, "move"), (Dig, "dig"), (Flag, "flag"), mode],
        }
    }
}
