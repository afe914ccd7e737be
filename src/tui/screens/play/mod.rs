//! Playing a game.

mod aftermath;
mod race_panel;
mod render;

use std::sync::Arc;
use std::time::Duration;

use aftermath::Aftermath;
use crossterm::event::MouseEventKind;

use super::{LessonScreen, ReplayScreen, Request, Screen, lesson_menu};
use crate::analysis::Judged;
use crate::board::{Cell, Layout, Tile};
use crate::error::Result;
use crate::game::{Action, Outcome, Pointer};
use crate::library::{Dailies, sitting_so_far};
use crate::play::{Ghost, Lesson, Session};
use crate::render::Motion;
use crate::report::Question;
use crate::settings::{Command, Context, Key};
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::explanation::Explanation;
use crate::tui::job::{Latest, Tracked};
use crate::tui::library_copy::Games;
use crate::tui::mouse::Mouse;
use crate::tui::screens::Env;
use crate::tui::widgets::{Cursor, MouseButtons};

/// A deal or a ruling that is over within this time looks instant, and the clicks behind it wait their turn.
const QUICK_JOB: Duration = Duration::from_millis(30);

/// The screen of the live game. Each game gets a new one.
#[derive(Default)]
pub(crate) struct Play {
    cursor: Cursor,
    buttons: MouseButtons,
    flag_mode: bool,
    paused: bool,
    /// The first dig, while its mines are being laid.
    dealing: Option<(Cell, Tracked<Arc<Layout>>)>,
    /// A guess in a fair game, while it is being judged.
    judging: Option<(Action, Cell, Tracked<Judged>)>,
    /// The hint that was asked for. It shows until the next move.
    question: Option<Question>,
    hint: Explanation,
    /// For a daily board that has been solved before.
    reminder: Latest<Games, Option<String>>,
    aftermath: Option<Aftermath>,
    animation: Animation,
    sitting: Latest<Games, Option<String>>,
}

impl Play {
    /// `earlier` is the cursor of the game before, on a board of the same size.
    pub(crate) fn new(earlier: Option<Cursor>, env: &Env) -> Self {
        let session = &env.live.session;
        let wanted = session.game().cursor().or(session.replay().header.origin.start);
        let centre = session.game().view().size().centre();
        let cursor = wanted.map(Cursor::at).or(earlier).unwrap_or(Cursor::at(centre));
        Self { cursor, aftermath: Aftermath::of_live_game(env), ..Self::default() }
    }

    pub(crate) fn into_cursor(self) -> Cursor {
        self.cursor
    }

    fn make_move(&mut self, action: Action, cell: Option<Cell>, env: &mut Env) -> Result<()> {
        if self.dealing.is_some() || self.judging.is_some() {
            return Ok(());
        }
        if let Some((plan, start)) = env.live.session.dealing_for(action, cell) {
            let job =
                Tracked::start(&env.jobs, move |progress| plan.lay_reporting(start, progress));
            self.dealing = Some((start, job));
            return self.finish_dealing(QUICK_JOB, env);
        }
        if let Some(cell) = cell
            && let Some(case) = env.live.session.case_for(action, cell, env.now)
        {
            self.judging =
                Some((action, cell, Tracked::start(&env.jobs, move |_| Ok(case.judge()))));
            return self.finish_judging(QUICK_JOB, env);
        }
        let moves = env.live.session.game().moves();
        env.live.click(action, cell, env.now)?;
        if env.live.session.game().moves() != moves {
            self.question = None;
            env.hint_warning = None;
            let game = env.live.session.game();
            if env.settings.animations()
                && let Some(cell) = game.cursor()
            {
                self.animation.start(
                    Motion::after_move(cell, game.changed().iter().copied(), game.outcome()),
                    env.now.steady,
                );
            }
            self.aftermath = Aftermath::of_live_game(env);
            if self.aftermath.is_some() {
                env.library.note_change();
            }
        }
        Ok(())
    }

    /// Makes the first dig, and so starts the clock, once the mines are laid.
    fn finish_dealing(&mut self, patience: Duration, env: &mut Env) -> Result<()> {
        let Some((start, job)) = &mut self.dealing else { return Ok(()) };
        let (start, Some(layout)) = (*start, job.answer(patience)) else { return Ok(()) };
        self.dealing = None;
        env.live.session.lay(layout?)?;
        self.make_move(Action::Dig, Some(start), env)
    }

    /// Makes the guess, and lets the clock go on, once it is judged.
    fn finish_judging(&mut self, patience: Duration, env: &mut Env) -> Result<()> {
        if self.paused {
            return Ok(());
        }
        let Some((action, cell, job)) = &mut self.judging else { return Ok(()) };
        let (action, cell) = (*action, *cell);
        let Some(judged) = job.answer(patience) else { return Ok(()) };
        self.judging = None;
        env.live.session.take_ruling(judged?, env.now);
        self.make_move(action, Some(cell), env)
    }

    /// On a number it is a chord, and in flag mode on any other cell a flag.
    fn meant_by_a_dig(&self, cell: Cell, session: &Session) -> Action {
        match session.dig_or_chord(cell) {
            Action::Dig if self.flag_mode => Action::Flag,
            meant => meant,
        }
    }

    fn toggle_pause(&mut self, env: &mut Env) {
        let session = &mut env.live.session;
        self.paused = !self.paused && session.is_under_way();
        if self.paused { session.pause(env.now) } else { session.unpause(env.now) }
    }

    fn board_command(&mut self, command: Command, env: &mut Env) -> Result<()> {
        let (session, viewport, cell) =
            (&mut env.live.session, env.hotspots.viewport, self.cursor.cell);
        let action = match command {
            Command::Dig if self.paused => {
                self.toggle_pause(env);
                return Ok(());
            }
            _ if self.paused => return Ok(()),
            Command::Why if self.question.is_some() => {
                self.hint.step_by(1);
                return Ok(());
            }
            Command::Why => {
                let game = env.live.sealed()?;
                if env.live.session.replay().standing().is_ranked() {
                    env.confirm_hint(&game)?;
                }
                env.live.session.take_hint(env.now);
                self.question = Some(Question::HintNear(cell));
                return Ok(());
            }
            Command::PreviousReason => {
                self.hint.step_by(-1);
                return Ok(());
            }
            Command::Dig => self.meant_by_a_dig(cell, session),
            Command::Flag => Action::Flag,
            _ => {
                if self.cursor.travel(command, session.game().view(), viewport) {
                    session.point(Some(self.cursor.cell), env.now);
                }
                return Ok(());
            }
        };
        if self.cursor.return_to_view(viewport) {
            return Ok(());
        }
        if action == Action::Dig
            && session.is_under_way()
            && session.game().view().tile(cell) == Tile::Flag
        {
            env.say(format!(
                "A flag guards this cell. Press {} to take it off.",
                env.key(Command::Flag)
            ));
        }
        self.make_move(action, Some(cell), env)
    }
}

/// This board from the start, against the same ghost if there is one.
fn same_board(env: &Env) -> Result<Request> {
    let mut plan = env.live.session.plan_again()?;
    if env.live.ghost.is_some() {
        plan.origin = env.live.session.replay().header.origin.clone();
    }
    Ok(Request::Start(Box::new((env.session(plan), env.live.ghost.as_ref().map(Ghost::restarted)))))
}

impl Screen for Play {
    fn context(&self) -> Context {
        if self.aftermath.is_some() { Context::Ended } else { Context::Play }
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self, env: &Env) -> Vec<(Command, &'static str)> {
        use Command::*;
        let session = &env.live.session;
        let mode = (FlagMode, if self.flag_mode { "dig mode " } else { "flag mode" });
        match session.game().outcome() {
            Outcome::Won => vec![
                (NewGame, "new"),
                (View, "watch"),
                (Report, "report"),
                (Name, "name it"),
                (Share, "share"),
            ],
            Outcome::Lost => vec![
                (NewGame, "new"),
                (Why, "why"),
                (Try, "try it"),
                (View, "watch"),
                (Name, "name it"),
                (Report, "report"),
            ],
            Outcome::Unfinished if self.paused => {
                vec![(Pause, "continue"), (NewGame, "new"), (View, "watch")]
            }
            Outcome::Unfinished if session.has_begun() => {
                vec![(Flag, "flag"), mode, (Why, "hint"), (NewGame, "new"), (Pause, "pause")]
            }
            Outcome::Unfinished => vec![(Left, "move"), (Dig, "dig"), (Flag, "flag"), mode],
        }
    }

    fn can_do(&self, command: Command, env: &Env) -> bool {
        match command {
            Command::FlagMode => true,
            Command::Undo => env.live.previous().is_some(),
            _ => env.live.session.has_begun(),
        }
    }

    fn edit(&mut self, _: Key) -> bool {
        self.animation.stop();
        false
    }

    fn back(&mut self) -> bool {
        self.question.take().is_some()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        match command {
            Command::Again => return same_board(env),
            Command::Why | Command::PreviousReason if self.aftermath.is_none() => {
                self.board_command(command, env)?
            }
            Command::Undo => return env.live.take_previous().map(Request::start),
            Command::Learn if env.is_newcomer => {
                return Ok(Request::open(LessonScreen::new(Lesson::first(), env)));
            }
            Command::Learn => return Ok(Request::open(lesson_menu(env))),
            Command::View => {
                let game = env.live.sealed()?;
                if env.live.session.is_under_way() {
                    self.paused = false;
                    env.say("Your clock runs while you watch.");
                }
                return Ok(Request::open(ReplayScreen::new(game, env)));
            }
            Command::Why
            | Command::Try
            | Command::Report
            | Command::Share
            | Command::SaveCopy
            | Command::CopyResult
            | Command::WriteNote
            | Command::Name => {
                return Ok(Request::OnGame(command, env.live.sealed()?));
            }
            Command::Pause => self.toggle_pause(env),
            Command::FlagMode => self.flag_mode = !self.flag_mode,
            _ => self.board_command(command, env)?,
        }
        Ok(Request::Nothing)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        if self.paused {
            if matches!(mouse.kind, MouseEventKind::Down(_)) {
                self.toggle_pause(env);
            }
            return Ok(Request::Nothing);
        }
        let session = &mut env.live.session;
        let cell = self.cursor.follow(mouse, env.hotspots.viewport);
        if cell.is_some() {
            session.point(cell, env.now);
        }
        let click = self.buttons.feed(mouse, cell, session.game().view());
        if mouse.within.is_some()
            && let Some(viewport) = env.hotspots.viewport
        {
            let pointer = Pointer { at: viewport.point_under(mouse), held: self.buttons.held() };
            session.point_finely(pointer, env.now);
        }
        if let Some((action, cell)) = click {
            let action = match (action, cell.map(|cell| self.meant_by_a_dig(cell, session))) {
                (Action::Dig, Some(Action::Chord)) if !env.settings.left_click_chords() => {
                    Action::Dig
                }
                (Action::Dig, Some(meant)) => meant,
                _ => action,
            };
            self.make_move(action, cell, env)?;
        }
        Ok(Request::Nothing)
    }

    fn tick(&mut self, env: &mut Env) {
        env.is_newcomer &= !env.live.session.has_begun();
        let dealt = self.finish_dealing(Duration::ZERO, env);
        if let Err(error) = dealt.and_then(|()| self.finish_judging(Duration::ZERO, env)) {
            env.complain(&error);
        }
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.tick(env);
            if self.animation.at(env.now.steady).is_none()
                && aftermath.take_occasion()
                && env.settings.animations()
            {
                self.animation.start(Some(Motion::Celebration), env.now.steady);
            }
        }
        let (header, game) = (&env.live.session.replay().header, env.live.session.game());
        self.hint.follow(self.question, game.moves(), game.position(), &env.jobs);
        self.cursor.reveal(self.hint.focus(), env.hotspots.viewport);
        self.sitting.want(env.library.whole(), &env.jobs, |games| {
            let (games, me, rules, now) = (games.clone(), env.me(), header.rules, env.now.wall);
            move |_| Ok(sitting_so_far(&games, &me, rules, now))
        });
        if header.origin.daily.is_some() && game.moves() == 0 {
            self.reminder.want(env.library.whole(), &env.jobs, |games| {
                let (games, header, me) = (games.clone(), header.clone(), env.me());
                move |_| Ok(Dailies::of(&games, &me).reminder(&header))
            });
        }
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        let time_ms = env.live.session.time_ms(env.now);
        let beat_ms = match &env.live.ghost {
            Some(ghost) if ghost.is_moving(time_ms) => 40,
            Some(_) => 100,
            None => 1000,
        };
        let beat = env
            .live
            .session
            .is_running()
            .then(|| Duration::from_millis((beat_ms - time_ms % beat_ms).into()));
        self.animation.next_tick(env.now.steady, beat)
    }

    fn hide(&mut self, env: &mut Env) {
        self.buttons = MouseButtons::default();
        self.animation.stop();
        env.live.session.pause(env.now);
    }

    fn show(&mut self, env: &mut Env) {
        if !self.paused {
            env.live.session.unpause(env.now);
        }
    }
}
