//! What can be done with a game, in the same way on every screen that is about one.

use super::analysis::AnalysisScreen;
use super::export::{Exportable, save_dialog};
use super::note_editor::NoteEditor;
use super::replay::ReportScreen;
use super::why::WhyScreen;
use super::{Env, ReplayScreen, Request};
use crate::error::Result;
use crate::program::export::Styling;
use crate::program::play::GuardedGame;
use crate::program::settings::GameCommand;

pub(crate) fn act_on_game(
    command: GameCommand,
    game: GuardedGame,
    env: &mut Env,
) -> Result<Request> {
    Ok(match command {
        GameCommand::View => Request::open(ReplayScreen::new(game, env)),
        GameCommand::Why => match game.revealed_if_over() {
            Some(finished) => Request::open(WhyScreen::of_game(game, finished)),
            // Explaining an unfinished game costs a hint, so open its replay, which asks first.
            None => Request::open(ReplayScreen::new(game, env).paused_at(0)),
        },
        GameCommand::Try => AnalysisScreen::open(&game, game.moves(), env)?,
        GameCommand::Report => Request::open(ReportScreen::new(game, env)?),
        GameCommand::Again => env.race(&game)?,
        GameCommand::Share => Request::open(Exportable::new(game, Styling::default(), env).menu()),
        GameCommand::WriteNote => Request::open(NoteEditor::on_game(game, 0)),
        GameCommand::Save => Request::open(save_dialog(game, env)),
    })
}
