//! The why screen: slides about one move of a game, or about one cell, on the board as it was.

mod input;
mod render;

use std::time::Duration;

use super::stepping::{ReplayKind, next_moment, safety_moments};
use super::{DialogAnswer, Env, Request, Screen, ScreenEvent};
use crate::analysis::{PlayedMove, Question, WrongFlag};
use crate::board::Cell;
use crate::error::Result;
use crate::game::{Action, Outcome};
use crate::program::play::{GameSource, GuardedGame, RevealedGame};
use crate::program::settings::{Command, Context};
use crate::program::tui::background::explanation::Explanation;
use crate::program::tui::background::game_report::GameReport;
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::odds_overlay::OddsOverlay;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::drawing::viewport::Scroll;
use crate::program::tui::widgets::Direction;
use crate::replay::Timeline;
use crate::report::Concern;

/// What the replay and the why screen hand to each other.
pub(crate) struct Selected {
    pub game: GuardedGame,
    /// The selected move, from 1.
    pub step: usize,
    /// The game's report, perhaps unfinished. It is handed over so that it is computed only once.
    pub report: GameReport,
}

/// What the slides are about, unless a cell has been asked about.
#[derive(Clone, Copy)]
enum Subject {
    /// The next notable move in this direction, which is still being sought.
    AwaitedMoment(Direction),
    /// The selected move, on the board before it.
    Move(PlayedMove),
    /// The board after the selected move.
    Board,
}

pub(crate) struct WhyScreen {
    /// The selected move and the report. No slide waits for the report, which adds only waits,
    /// stalls and poor guesses.
    selected: Selected,
    game: RevealedGame,
    wrong_flags: Vec<WrongFlag>,
    /// The game's timeline, positioned at the board that is shown.
    timeline: Timeline,
    subject: Subject,
    /// The replay that opened this screen, and its active tab. `None` if another screen did.
    replay_below: Option<(ReplayKind, Concern)>,
    /// The moves that the next and previous moment go to, if there is no replay below to say.
    moments: Latest<(), Vec<usize>>,
    asked: Option<Cell>,
    /// Whether the arrows move the cell that is asked about, and not the game.
    is_choosing: bool,
    explanation: Explanation,
    shows_odds: bool,
    odds: Latest<usize, OddsOverlay>,
    /// The cell under the mouse.
    pointed_at: Option<Cell>,
    /// Where the wheel has taken the view, until another move is selected.
    panned: Option<Scroll>,
}

impl WhyScreen {
    /// Explains the move that lost a game, or else the first moment that is worth a look.
    pub(crate) fn of_game(sealed: GuardedGame, game: RevealedGame) -> Self {
        let selected = Selected { game: sealed, step: 0, report: GameReport::default() };
        let mut screen = Self::new(selected, game.clone(), game.timeline());
        if game.outcome() == Outcome::Lost {
            screen.explain_move(game.game().moves());
        } else {
            screen.await_moment(Direction::Forwards);
        }
        screen
    }

    /// Shows the board on which `timeline` stands, with nothing asked yet.
    pub(super) fn new(selected: Selected, game: RevealedGame, timeline: Timeline) -> Self {
        Self {
            selected,
            wrong_flags: WrongFlag::under_last_move(&game),
            game,
            timeline,
            subject: Subject::Board,
            replay_below: None,
            moments: Latest::default(),
            asked: None,
            is_choosing: false,
            explanation: Explanation::default(),
            shows_odds: false,
            odds: Latest::default(),
            pointed_at: None,
            panned: None,
        }
    }

    pub(super) fn over_replay(self, kind: ReplayKind, lens: Concern) -> Self {
        Self { replay_below: Some((kind, lens)), ..self }
    }

    /// Selects move `step`, counted from 1, and starts at its first slide.
    pub(super) fn explain_move(&mut self, step: usize) {
        let Some(played) = PlayedMove::of(step, self.timeline.moves(), &self.wrong_flags) else {
            return;
        };
        self.selected.step = step;
        self.timeline.seek(step - 1);
        self.subject = Subject::Move(played);
        self.explanation = Explanation::default();
        self.stop_asking();
        self.shows_odds = false;
        self.panned = None;
    }

    /// Says that the game is being reviewed, and goes to the next notable move once it is.
    pub(super) fn await_moment(&mut self, direction: Direction) {
        self.timeline.seek(self.selected.step);
        self.subject = Subject::AwaitedMoment(direction);
        self.stop_asking();
    }

    /// Goes to the awaited moment, if it can be known by now.
    fn go_to_awaited_moment(&mut self, env: &mut Env) -> Option<Request> {
        let Subject::AwaitedMoment(direction) = self.subject else { return None };
        let is_alone = self.replay_below.is_none();
        let is_known = if is_alone {
            self.moments.get().is_some()
        } else {
            self.selected.report.get().is_some()
        };
        if !is_known {
            return None;
        }
        self.subject = Subject::Board;
        Some(match direction {
            _ if is_alone => self.go_to_next_moment(direction, env),
            Direction::Forwards => self.pass_to_replay(Command::NextMoment),
            Direction::Backwards => self.pass_to_replay(Command::PreviousMoment),
        })
    }

    pub(super) fn ask_about(&mut self, cell: Cell) {
        self.asked = Some(cell);
    }

    /// Lets the arrows choose the cell to ask about. They start where the next move was played.
    pub(super) fn start_choosing(&mut self) {
        let coming = self.timeline.moves().get(self.timeline.step()).copied();
        let start = coming.or(self.timeline.last_move()).map(|made| made.cell);
        self.ask_about(start.unwrap_or_default());
        self.is_choosing = true;
    }

    fn stop_asking(&mut self) {
        self.asked = None;
        self.is_choosing = false;
    }

    fn kind(&self) -> &ReplayKind {
        self.replay_below.as_ref().map_or(&ReplayKind::Game, |(kind, _)| kind)
    }

    /// Whether this is the game in play, whose losing move can still be taken back.
    fn can_undo(&self, env: &Env) -> bool {
        self.shows_game_in_play(env) && self.game.outcome() == Outcome::Lost
    }

    fn is_covered(&self, cell: Cell) -> bool {
        !self.timeline.view().tile(cell).is_dug()
    }

    /// The odds do not hold for the first dig, as it is made safe.
    fn is_before_first_dig(&self) -> bool {
        self.timeline.moves()[..self.timeline.step()].iter().all(|made| made.action == Action::Flag)
    }

    fn question(&self) -> Option<Question> {
        match (self.asked, self.subject) {
            (Some(cell), _) if self.is_before_first_dig() || !self.is_covered(cell) => None,
            (Some(cell), _) => Some(Question::Cell(cell)),
            (None, Subject::Move(played)) => Some(Question::Move(played)),
            (None, Subject::AwaitedMoment(_) | Subject::Board) => None,
        }
    }

    fn go_to_next_moment(&mut self, direction: Direction, env: &mut Env) -> Request {
        let Some(moments) = self.moments.get() else {
            self.await_moment(direction);
            return Request::Nothing;
        };
        let notes = self.selected.game.notes();
        match next_moment(moments, notes, self.selected.step, direction) {
            Some(step) if notes.contains_key(&step) => {
                self.go_to_replay().then(DialogAnswer::Step(step))
            }
            Some(step) => {
                self.explain_move(step);
                Request::Nothing
            }
            None => {
                env.say("No guess was made after the search for an opening.");
                self.go_to_replay()
            }
        }
    }

    /// Closes this screen for the replay, which is opened if it is not below.
    fn go_to_replay(&mut self) -> Request {
        let Selected { game, step, report } = &mut self.selected;
        let selected = Selected { game: game.clone(), step: *step, report: std::mem::take(report) };
        let message = DialogAnswer::Selected(Box::new(selected));
        match self.replay_below {
            Some(_) => Request::Tell(message),
            None => Request::WatchInstead(game.clone()).then(message),
        }
    }

    /// Goes back from a cell to the move, or else to the screen below.
    fn go_back(&mut self) -> Request {
        if self.asked.is_some() && matches!(self.subject, Subject::Move(_)) {
            self.stop_asking();
            Request::Nothing
        } else if self.replay_below.is_some() {
            self.go_to_replay()
        } else {
            Request::Close
        }
    }

    /// A changed note is shown in the replay. A new name changes only the title.
    fn adopt_notes(&mut self, noted: GuardedGame) -> Request {
        let has_new_notes = noted.notes() != self.selected.game.notes();
        self.selected.game = noted;
        if has_new_notes { self.go_to_replay() } else { Request::Nothing }
    }
}

impl Screen for WhyScreen {
    fn context(&self) -> Context {
        Context::Why
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        canvas.key_bar = self.keys_that_matter(env);
        self.draw(canvas, env);
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        Ok(match event {
            ScreenEvent::Command(command) => self.perform(command.try_into()?, env)?,
            ScreenEvent::Mouse(mouse) => self.follow_mouse(mouse, env),
            ScreenEvent::Back => self.go_back(),
            ScreenEvent::Message(DialogAnswer::Step(step)) => self.watch_from(step),
            ScreenEvent::Message(DialogAnswer::Annotated(game)) => self.adopt_notes(game),
            ScreenEvent::Message(moment @ DialogAnswer::Moment(_)) => {
                self.go_to_replay().then(moment)
            }
            _ => Request::Ignored,
        })
    }

    fn can_do(&self, command: Command, env: &Env) -> bool {
        command != Command::Undo || self.can_undo(env)
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        self.moments.want(self.replay_below.is_none().then_some(()), &env.jobs, |()| {
            let game = self.game.clone();
            move |cancelled| safety_moments(&game, cancelled)
        });
        self.selected.report.want(&self.game, &env.jobs);
        if let Some(request) = self.go_to_awaited_moment(env) {
            env.request(Ok(request));
        }

        // A guess can be found poor seconds later. Whoever has read on is not sent back for that.
        if let (Subject::Move(played), Some(report)) =
            (&mut self.subject, self.selected.report.get())
            && self.explanation.place() == 0
        {
            *played = played.simulated_in(report.review());
        }

        let (step, board) = (self.timeline.step(), self.timeline.position());
        self.explanation.follow(self.question(), step, board, &env.jobs);
        self.odds.want(self.shows_odds.then_some(step), &env.jobs, |_| {
            let board = board.clone();
            move |cancelled| OddsOverlay::of(&board, cancelled)
        });
        None
    }

    fn shows_game_in_play(&self, env: &Env) -> bool {
        self.selected.game.source == GameSource::GameInPlay && env.live.is(&self.selected.game)
    }
}
