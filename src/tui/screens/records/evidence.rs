//! The worst moments of one weakness, in the replay, from game to game.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::library::{Evidence, Weakness};
use crate::report::{Concern, Moment};
use crate::settings::{Command, Context, Key};
use crate::tui::canvas::Canvas;
use crate::tui::mouse::Mouse;
use crate::tui::screens::{Env, Message, ReplayScreen, Request, Screen};

/// The replay in all but its next and previous moment, which are in other games.
pub(super) struct EvidenceScreen {
    weakness: Weakness,
    moments: Vec<Evidence>,
    place: usize,
    replay: ReplayScreen,
}

impl EvidenceScreen {
    pub(super) fn new(weakness: Weakness, moments: &[Evidence], env: &mut Env) -> Result<Self> {
        let replay = open(weakness, moments, 0, env)?;
        Ok(Self { weakness, moments: moments.to_vec(), place: 0, replay })
    }
}

fn open(
    weakness: Weakness,
    moments: &[Evidence],
    place: usize,
    env: &mut Env,
) -> Result<ReplayScreen> {
    let Evidence { path, date, step, .. } =
        moments.get(place).ok_or_else(|| Error::refused("No moment of it stands out"))?;
    let text = format!("{}: {} of {}", weakness.label(), place + 1, moments.len());
    env.say(format!(
        "{text}, in your game of {date}. {} shows the next.",
        env.key(Command::NextMoment)
    ));
    let concern = weakness.concern();
    // A moment of clicks opens before its move, but these are shown once the move is made.
    let moment = Moment { step: step + usize::from(concern == Concern::Clicks), concern, text };
    Ok(ReplayScreen::of_file(path, env)?.at_moment(&moment))
}

impl Screen for EvidenceScreen {
    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        let by = match command {
            Command::NextMoment => 1,
            Command::PreviousMoment => self.moments.len() - 1,
            _ => return self.replay.command(command, env),
        };
        // It moves on even if that game has gone, so that the next can be reached.
        self.place = (self.place + by) % self.moments.len();
        self.replay = open(self.weakness, &self.moments, self.place, env)?;
        Ok(Request::Nothing)
    }

    fn bar(&self, env: &Env) -> Vec<(Command, &'static str)> {
        let mut bar = self.replay.bar(env);
        bar.retain(|&(command, _)| command != Command::NextMoment);
        bar.insert(0, (Command::NextMoment, "next game"));
        bar
    }

    fn context(&self) -> Context {
        self.replay.context()
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.replay.render(canvas, env);
    }

    fn can_do(&self, command: Command, env: &Env) -> bool {
        self.replay.can_do(command, env)
    }

    fn back(&mut self) -> bool {
        self.replay.back()
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Request> {
        self.replay.click(item, env)
    }

    fn click_tab(&mut self, tab: usize) {
        self.replay.click_tab(tab);
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        self.replay.mouse(mouse, env)
    }

    fn edit(&mut self, key: Key) -> bool {
        self.replay.edit(key)
    }

    fn hear(&mut self, message: Message, env: &mut Env) -> Result<Request> {
        self.replay.hear(message, env)
    }

    fn tick(&mut self, env: &mut Env) {
        self.replay.tick(env);
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        self.replay.next_tick(env)
    }

    fn hide(&mut self, env: &mut Env) {
        self.replay.hide(env);
    }

    fn show(&mut self, env: &mut Env) {
        self.replay.show(env);
    }
}
