//! The screens that are open, from the game in play up to the one in front.

use crate::program::play::{Ghost, Session};
use crate::program::settings::Context;
use crate::program::tui::screens::{Env, Play, Screen, ScreenEvent};

#[derive(Default)]
pub(super) struct ScreenStack {
    /// The playing screen, which lies under every other once there is a game.
    play: Option<Play>,
    above: Vec<Box<dyn Screen>>,
    /// What was on show when a race began.
    before_race: Option<BeforeRace>,
}

struct BeforeRace {
    game_id: Option<u64>,
    play: Option<Play>,
    above: Vec<Box<dyn Screen>>,
}

fn is_page(screen: &dyn Screen) -> bool {
    screen.context() != Context::Dialog
}

impl ScreenStack {
    fn front_to_back(&self) -> impl Iterator<Item = &dyn Screen> {
        let play = self.play.iter().map(|play| play as &dyn Screen);
        self.above.iter().rev().map(Box::as_ref).chain(play)
    }

    pub(super) fn top(&self) -> Option<&dyn Screen> {
        self.front_to_back().next()
    }

    /// The screen that fills the window, under any dialog.
    pub(super) fn top_page(&self) -> Option<&dyn Screen> {
        self.front_to_back().find(|&screen| is_page(screen))
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut dyn Screen> {
        Some(match self.above.last_mut() {
            Some(screen) => screen.as_mut(),
            None => self.play.as_mut()?,
        })
    }

    pub(super) fn has_a_game(&self) -> bool {
        self.play.is_some()
    }

    /// Whether there is nothing to go back to.
    pub(super) fn is_at_first_screen(&self) -> bool {
        self.before_race.is_none() && self.front_to_back().count() <= 1
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.above.push(screen);
    }

    pub(super) fn replace(&mut self, screen: Box<dyn Screen>) {
        self.above.pop();
        self.above.push(screen);
    }

    /// Closes the screen in front. If that is a race, what it interrupted comes back.
    pub(super) fn close(&mut self, env: &mut Env) {
        if self.above.pop().is_some() {
            return;
        }
        let Some(BeforeRace { game_id, play, above }) = self.before_race.take() else { return };
        env.live.leave_race(env.now);
        env.next_game.follow(&env.live.session);
        if env.live.session.replay().header.id == game_id {
            (self.play, self.above) = (play, above);
        } else {
            // That game cannot be taken back, so its screens must not show it with its clock stopped.
            self.play = Some(Play::new(None, env));
        }
    }

    pub(super) fn close_all_but_the_game(&mut self) {
        self.above.clear();
    }

    /// Closes everything, and plays `session` in place of the current game.
    pub(super) fn start(&mut self, session: Session, ghost: Option<Ghost>, env: &mut Env) {
        let mut above = std::mem::take(&mut self.above);
        above.retain(|screen| is_page(screen.as_ref()));
        let mut play = self.play.take();
        if ghost.is_none() {
            self.before_race = None;
        } else if self.before_race.is_none() && !above.is_empty() {
            let game_id = env.live.session.replay().header.id;
            self.before_race = Some(BeforeRace { game_id, play: play.take(), above });
        }
        env.next_game.follow(&session);
        let is_same_size = session.game().view().size() == env.live.session.game().view().size();
        env.live.replace(session, ghost, env.now);
        let cursor = if is_same_size { play.map(Play::into_cursor) } else { None };
        self.play = Some(Play::new(cursor, env));
    }

    pub(super) fn hide(&mut self, env: &mut Env) {
        if let Some(screen) = self.above.last_mut() {
            notify(screen.as_mut(), ScreenEvent::Hidden, env);
        }
        if let Some(play) = &mut self.play {
            notify(play, ScreenEvent::Hidden, env);
        }
    }

    pub(super) fn show(&mut self, env: &mut Env) {
        let shows_game = self.above.is_empty()
            || self.top_page().is_some_and(|page| page.shows_game_in_play(env));
        if shows_game && let Some(play) = &mut self.play {
            notify(play, ScreenEvent::Shown, env);
        }
        if let Some(screen) = self.above.last_mut() {
            notify(screen.as_mut(), ScreenEvent::Shown, env);
        }
    }
}

/// Sends a screen an event for which no request is expected.
fn notify(screen: &mut dyn Screen, event: ScreenEvent, env: &mut Env) {
    if let Err(error) = screen.handle(event, env) {
        env.show_error(&error);
    }
}
