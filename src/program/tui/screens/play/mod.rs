//! Playing a game.

mod key_bar;
mod live_counters;
mod race_panel;
mod render;
mod result;
mod result_panel;
mod tournament;

use std::time::Duration;

use crossterm::event::MouseEventKind;
use result::GameResult;

use super::{LearnScreen, Request, Screen, ScreenEvent};
use crate::analysis::Question;
use crate::board::{Cell, Level, Tile};
use crate::error::Result;
use crate::game::{Action, GameChoice, Outcome, Pointer};
use crate::program::library::Dailies;
use crate::program::play::{Click, Clicked, Ghost, Lesson, ReadyClick, Session};
use crate::program::render::Motion;
use crate::program::settings::{
    ClockStyle, Command, Context, EndedCommand, GameCommand, LevelCommand, PlayCommand,
};
use crate::program::tui::background::explanation::Explanation;
use crate::program::tui::background::job::{Latest, Tracked};
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::drawing::animation::Animation;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{Cursor, Direction, MouseButtons};
use crate::replay::Plan;
use crate::report::Summary;
use crate::solver::{Stalls, is_gradable};

/// A deal or a ruling that is over within this time looks instant, and the clicks behind it wait their turn.
const QUICK_JOB: Duration = Duration::from_millis(30);

/// How often a clock in hundredths is drawn. It is no round number, so that the last digit runs too.
const HUNDREDTHS_BEAT_MS: u32 = 47;

/// The screen of the live game. Each game gets a new one.
#[derive(Default)]
pub(crate) struct Play {
    cursor: Cursor,
    buttons: MouseButtons,
    flag_mode: bool,
    paused: bool,
    /// Whether `x` has turned a lost game's mines on, or off, from how they show at first.
    mines_toggled: bool,
    /// The work that a click is waiting for: dealing the board, or judging a guess.
    pending_click: Option<Tracked<ReadyClick>>,
    /// The hint that was asked for. It shows until the next move.
    question: Option<Question>,
    hint: Explanation,
    /// For a daily board that has been solved before.
    reminder: Latest<Games, Option<String>>,
    /// For a given board, from its marked start.
    needs_no_guess: Latest<Cell, bool>,
    aftermath: Option<GameResult>,
    animation: Animation,
    /// Whether the game before this one was more than a false start.
    follows_a_real_game: bool,
}

impl Play {
    /// `earlier` is the cursor of the game before, on a board of the same size.
    pub(crate) fn new(earlier: Option<Cursor>, env: &Env) -> Self {
        let session = &env.live.session;
        let wanted = session.game().cursor().or(session.replay().header.origin.start);
        let centre = session.game().view().size().centre();
        let cursor = wanted.map(Cursor::at).or(earlier).unwrap_or(Cursor::at(centre));
        Self {
            cursor,
            paused: session.awaits_player(),
            aftermath: GameResult::of_live_game(env),
            follows_a_real_game: env.live.previous().is_some_and(|game| !is_false_start(game)),
            ..Self::default()
        }
    }

    pub(crate) fn into_cursor(self) -> Cursor {
        self.cursor
    }

    fn click(&mut self, click: Click, env: &mut Env) -> Result<()> {
        if self.pending_click.is_some() {
            return Ok(());
        }
        match env.live.click(click, env.now)? {
            Clicked::Done { moved: true } => self.after_move(env),
            Clicked::Done { moved: false } => {}
            Clicked::Pending(work) => {
                self.pending_click = Some(Tracked::start(&env.jobs, |progress| work.run(progress)));
                self.finish_click(QUICK_JOB, env)?;
            }
        }
        Ok(())
    }

    /// Makes the pending click, if its work is done within `patience` and the game is not paused.
    fn finish_click(&mut self, patience: Duration, env: &mut Env) -> Result<()> {
        if !self.paused
            && let Some(job) = &mut self.pending_click
            && let Some(ready) = job.answer(patience)
        {
            self.pending_click = None;
            if env.live.finish_click(ready?, env.now)? {
                self.after_move(env);
            }
        }
        Ok(())
    }

    fn after_move(&mut self, env: &mut Env) {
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
        self.aftermath = GameResult::of_live_game(env);
    }

    fn toggle_pause(&mut self, env: &mut Env) {
        let session = &mut env.live.session;
        self.paused = !self.paused && session.is_under_way();
        if self.paused { session.pause(env.now) } else { session.unpause(env.now) }
    }

    fn perform(&mut self, command: PlayCommand, env: &mut Env) -> Result<Request> {
        let is_on_the_board = matches!(
            command,
            PlayCommand::Dig
                | PlayCommand::Flag
                | PlayCommand::Why
                | PlayCommand::Cursor(_)
                | PlayCommand::NextCovered
                | PlayCommand::PreviousCovered
        );
        if is_on_the_board && self.paused && env.live.session.awaits_player() {
            self.toggle_pause(env);
            // The key that ends the wait makes no move: the cursor could be on a mine.
            if matches!(command, PlayCommand::Dig | PlayCommand::Flag) {
                return Ok(Request::Nothing);
            }
        }
        let (session, viewport) = (&mut env.live.session, env.hotspots.viewport);
        match command {
            PlayCommand::Again => return self.act_on_game(GameCommand::Again, env),
            PlayCommand::View => return self.act_on_game(GameCommand::View, env),
            PlayCommand::Try => return self.act_on_game(GameCommand::Try, env),
            PlayCommand::Share => return self.act_on_game(GameCommand::Share, env),
            PlayCommand::Save => return self.act_on_game(GameCommand::Save, env),
            PlayCommand::Undo => return env.live.take_previous().map(Request::start),
            PlayCommand::Learn => return Ok(learn(env)),
            PlayCommand::Level(level) => return deal(level, env),
            PlayCommand::FlagMode => self.flag_mode = !self.flag_mode,
            PlayCommand::Pause => self.toggle_pause(env),
            PlayCommand::Dig if self.paused => self.toggle_pause(env),
            _ if self.paused => {}
            PlayCommand::Dig => self.act_at_cursor(Action::Dig, env)?,
            PlayCommand::Flag => self.act_at_cursor(Action::Flag, env)?,
            PlayCommand::Why if self.question.is_some() => self.hint.step_by(1),
            PlayCommand::Why => self.ask_for_a_hint(env)?,
            PlayCommand::PreviousReason => self.hint.step_by(-1),
            PlayCommand::Cursor(command) => {
                self.cursor.travel(command, session.game().view().size(), viewport);
                session.point(Some(self.cursor.cell), env.now);
            }
            PlayCommand::NextCovered => self.go_to_covered(Direction::Forwards, env),
            PlayCommand::PreviousCovered => self.go_to_covered(Direction::Backwards, env),
        }
        Ok(Request::Nothing)
    }

    fn perform_when_ended(&mut self, command: EndedCommand, env: &mut Env) -> Result<Request> {
        match command {
            EndedCommand::Game(command) => self.act_on_game(command, env),
            EndedCommand::Undo if is_lost(env) => {
                let undone = env.live.session.undo_loss(&env.home, env.now)?;
                env.say("Move taken back. The loss still counts, and this sets no record.");
                Ok(Request::start(undone))
            }
            EndedCommand::Undo => env.live.take_previous().map(Request::start),
            EndedCommand::Mines => {
                self.mines_toggled = !self.mines_toggled;
                Ok(Request::Nothing)
            }
            EndedCommand::Learn => Ok(learn(env)),
            EndedCommand::Level(level) => deal(level, env),
            EndedCommand::Cursor(command) => self.perform(PlayCommand::Cursor(command), env),
        }
    }

    fn act_on_game(&mut self, command: GameCommand, env: &mut Env) -> Result<Request> {
        if command == GameCommand::Again {
            return same_board(env);
        }
        let game = env.live.sealed()?;
        if command == GameCommand::View && env.live.session.is_under_way() {
            self.paused = false;
            env.say("Your clock runs while you watch.");
        }
        Ok(Request::OnGame(command, game))
    }

    fn ask_for_a_hint(&mut self, env: &mut Env) -> Result<()> {
        let game = env.live.sealed()?;
        if env.live.session.replay().standing().is_ranked() {
            let key = env.key(Command::Why);
            let warning =
                format!("Press {key} again for a hint. This game will then set no record.");
            env.confirm_hint(&game, &warning)?;
        }
        env.live.session.take_hint(env.now);
        self.question = Some(Question::HintNear(self.cursor.cell));
        Ok(())
    }

    fn go_to_covered(&mut self, direction: Direction, env: &mut Env) {
        let session = &mut env.live.session;
        self.cursor.go_to_covered(direction, session.game().view(), env.hotspots.viewport);
        session.point(Some(self.cursor.cell), env.now);
    }

    fn act_at_cursor(&mut self, action: Action, env: &mut Env) -> Result<()> {
        let (session, viewport, cell) =
            (&env.live.session, env.hotspots.viewport, self.cursor.cell);
        if self.cursor.return_to_view(viewport) {
            return Ok(());
        }
        if action == Action::Dig
            && !self.flag_mode
            && session.is_under_way()
            && session.game().view().tile(cell) == Tile::Flag
        {
            env.say(format!(
                "A flag guards this cell. Press {} to take it off.",
                env.key(Command::Flag)
            ));
        }
        let click =
            Click { action, cell: Some(cell), chords_numbers: true, flag_mode: self.flag_mode };
        self.click(click, env)
    }

    fn follow_mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        if self.paused {
            if !matches!(mouse.kind, MouseEventKind::Down(_)) {
                return Ok(Request::Nothing);
            }
            // A click on a board in full view is aimed, so it acts as well.
            let was_hidden = env.live.session.hides_its_board();
            self.toggle_pause(env);
            if was_hidden {
                return Ok(Request::Nothing);
            }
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
            let chords_numbers = env.settings.left_click_chords();
            self.click(Click { action, cell, chords_numbers, flag_mode: self.flag_mode }, env)?;
        }
        Ok(Request::Nothing)
    }

    /// Whether a lost game keeps its mines covered. A no-guess board is a puzzle, and does at first.
    fn hides_mines(&self, env: &Env) -> bool {
        is_lost(env) && env.live.session.game().rules().kind.no_guess != self.mines_toggled
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        let time_ms = env.live.session.time_ms(env.now);
        let beat_ms = match &env.live.ghost {
            Some(ghost) if ghost.is_moving(time_ms) => 40,
            _ if env.settings.clock == ClockStyle::Hundredths => HUNDREDTHS_BEAT_MS,
            Some(_) => 100,
            None => 1000,
        };
        let beat = env
            .live
            .session
            .is_running()
            .then(|| Duration::from_millis((beat_ms - time_ms % beat_ms).into()));
        let buttons = self.aftermath.as_ref().and_then(|result| result.buttons_wait(env));
        self.animation.next_tick(env.now.steady, beat.or(buttons))
    }
}

fn is_lost(env: &Env) -> bool {
    env.live.session.game().outcome() == Outcome::Lost
}

fn is_false_start(session: &Session) -> bool {
    Summary::of(session.replay()).is_false_start()
}

/// A new game on this level, under the rules of the last.
fn deal(level: LevelCommand, env: &mut Env) -> Result<Request> {
    let shape = match level {
        LevelCommand::Beginner => env.next_game.beginner,
        LevelCommand::Intermediate => Level::Intermediate.shape(),
        LevelCommand::Expert => Level::Expert.shape(),
    };
    let choice = GameChoice { shape: Some(shape), ..GameChoice::default() };
    Plan::new(choice.unwrap_or(env.next_game.rules), 0).check()?;
    env.choose(choice);
    Ok(Request::start(env.session(env.next_game.plan())))
}

fn learn(env: &mut Env) -> Request {
    if env.is_newcomer {
        LearnScreen::open_lesson(Lesson::first(), env)
    } else {
        Request::open(LearnScreen::new(env))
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
        canvas.key_bar = self.key_bar(env);
        self.draw(canvas, env);
    }

    fn can_do(&self, command: Command, env: &Env) -> bool {
        match command {
            Command::FlagMode => true,
            Command::Undo => is_lost(env) || env.live.previous().is_some(),
            Command::Mines => is_lost(env),
            _ => env.live.session.has_begun(),
        }
    }

    /// A false start changes nothing on this screen, and reading the library after each one would
    /// make a restart cost more the more games there are.
    fn needs_library(&self, env: &Env) -> bool {
        self.follows_a_real_game
            || self.aftermath.as_ref().is_some_and(|result| !result.is_false_start)
            || !env.live.session.replay().header.origin.is_dealt_here()
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        env.is_newcomer &= !env.live.session.has_begun();
        if let Err(error) = self.finish_click(Duration::ZERO, env) {
            env.show_error(&error);
        }
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.tick(env);
            if self.animation.at(env.now.steady).is_none()
                && aftermath.take_new_record()
                && env.settings.animations()
            {
                self.animation.start(Some(Motion::Celebration), env.now.steady);
            }
        }
        let (header, game) = (&env.live.session.replay().header, env.live.session.game());
        self.hint.follow(self.question, game.moves(), game.position(), &env.jobs);
        self.cursor.reveal(self.hint.focus(), env.hotspots.viewport);
        let me = env.me();
        env.today.tick(env.library.whole(), me, header.rules, env.now, &env.jobs);
        if header.origin.daily.is_some() && game.moves() == 0 {
            self.reminder.want(env.library.whole(), &env.jobs, |games| {
                let (games, header, me) = (games.clone(), header.clone(), env.me());
                move |_| Ok(Dailies::of(&games, &me).reminder(&header))
            });
        }
        if header.origin.given && is_gradable(header.rules.shape) && game.moves() == 0 {
            self.needs_no_guess.want(header.origin.start, &env.jobs, |&start| {
                let plan = env.live.session.plan_again();
                move |_| Ok(Stalls::of(&*plan?.lay(start)?, start).is_some())
            });
        }
        self.next_tick(env)
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Key(_) => {
                self.animation.stop();
                return Ok(Request::Ignored);
            }
            ScreenEvent::Command(command) if self.aftermath.is_some() => {
                return self.perform_when_ended(command.try_into()?, env);
            }
            ScreenEvent::Command(command) => return self.perform(command.try_into()?, env),
            ScreenEvent::Mouse(mouse) => return self.follow_mouse(mouse, env),
            ScreenEvent::Back if self.question.is_some() => self.question = None,
            ScreenEvent::Shown if !self.paused => env.live.session.unpause(env.now),
            ScreenEvent::Hidden => {
                self.buttons = MouseButtons::default();
                self.animation.stop();
                env.live.session.pause(env.now);
            }
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
