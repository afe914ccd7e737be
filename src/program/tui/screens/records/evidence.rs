//! The worst moments of one weakness, in the replay, from game to game.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::program::library::{Evidence, Weakness};
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::{DialogAnswer, Env, ReplayScreen, Request, Screen, ScreenEvent};
use crate::report::{Concern, Moment};
use crate::text::numbers::tenths;

/// A replay screen whose next and previous moments are examples from other games.
pub(super) struct EvidenceScreen {
    weakness: Weakness,
    moments: Vec<Evidence>,
    place: usize,
    replay: ReplayScreen,
}

impl EvidenceScreen {
    pub(super) fn open(weakness: Weakness, moments: &[Evidence], env: &mut Env) -> Result<Request> {
        let (replay, moment) = load(weakness, moments, 0, env)?;
        let screen = Self { weakness, moments: moments.to_vec(), place: 0, replay };
        Ok(Request::open(screen).then(DialogAnswer::Moment(moment)))
    }
}

/// The replay that holds the moment at `place`, and that moment.
fn load(
    weakness: Weakness,
    moments: &[Evidence],
    place: usize,
    env: &mut Env,
) -> Result<(ReplayScreen, Moment)> {
    let Evidence { path, date, step, cell, .. } =
        moments.get(place).ok_or_else(|| Error::advice("No moment of it stands out"))?;
    let text = format!("{}: {} of {}", weakness.label(), place + 1, moments.len());
    let (replay, concern) = (ReplayScreen::of_file(path, env)?, weakness.concern());
    let remark = match (cell, replay.wait_ms(*step)) {
        (Some(cell), _) => format!("You left {} behind here.", cell.in_sentence()),
        (None, Some(ms)) if concern == Concern::Time => {
            format!("You waited {} s here.", tenths(ms))
        }
        _ => format!("{} shows the next.", env.key(Command::NextMoment)),
    };
    env.say(format!("{text}, in your game of {date}. {remark}"));
    // A moment of clicks opens before its move, but these are shown once the move is made.
    let moment =
        Moment { step: step + usize::from(concern == Concern::Clicks), concern, text, cell: *cell };
    Ok((replay.showing_evidence(), moment))
}

impl Screen for EvidenceScreen {
    fn context(&self) -> Context {
        self.replay.context()
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.replay.render(canvas, env);
        canvas.key_bar.retain(|&(command, _)| command != Command::NextMoment);
        canvas.key_bar.insert(0, (Command::NextMoment, "next game"));
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        let by = match event {
            ScreenEvent::Command(Command::NextMoment) => 1,
            ScreenEvent::Command(Command::PreviousMoment) => self.moments.len() - 1,
            _ => return self.replay.handle(event, env),
        };
        // Advance even if that game has gone, so that the next can be reached.
        self.place = (self.place + by) % self.moments.len();
        let (replay, moment) = load(self.weakness, &self.moments, self.place, env)?;
        self.replay = replay;
        self.replay.handle(ScreenEvent::Message(DialogAnswer::Moment(moment)), env)
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        self.replay.tick(env)
    }
}
