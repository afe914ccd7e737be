//! What can be done with a game, in the same way on every screen that is about one.

use super::analysis::AnalysisScreen;
use super::export::Exportable;
use super::note_editor::NoteEditor;
use super::prompt::Prompt;
use super::replay::ReportScreen;
use super::why::WhyScreen;
use super::{DialogAnswer, Env, ReplayScreen, Request};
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
        GameCommand::Name => Request::open(name_prompt(game)),
    })
}

fn name_prompt(game: GuardedGame) -> Prompt {
    let advice =
        "Every game is saved as it is played. With a name, it is easy to find in Saved games.";
    let name = game.name().unwrap_or_default().to_owned();
    Prompt::new("Name this game", advice, name, move |name, env| {
        let named = if env.live.is(&game) {
            env.live.session.set_name(name, env.library.so_far())?;
            env.live.sealed()?
        } else {
            game.keep_name(name, &env.home, env.library.so_far())?
        };
        env.say(match named.name() {
            Some(name) => format!("It is in Saved games as \"{name}\"."),
            None => "It is in Saved games, with no name.".to_owned(),
        });
        Ok(Request::Tell(DialogAnswer::Annotated(named)))
    })
    .of_at_most(crate::text::user_text::LONGEST_NAME)
}
