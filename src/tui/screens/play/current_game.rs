//! One game on the playing screen, with all that is known about it.

use std::sync::Arc;
use std::time::Duration;

use crate::board::{Cell, Layout};
use crate::error::{Error, Result};
use crate::formats::Styling;
use crate::game::{Action, Outcome};
use crate::library::{Dailies, Me, celebration, records, scan};
use crate::play::{Ghost, Now, Session};
use crate::replay::Replay;
use crate::report::{Question, Report};
use crate::tui::background_measures::BackgroundMeasures;
use crate::tui::env::Env;
use crate::tui::explanation::Explanation;
use crate::tui::job::{Latest, Tracked};
use crate::tui::screens::export::Exportable;
use crate::tui::screens::watch::ReportScreen;
use crate::tui::screens::{Nav, ReplaySource, Watch};
use crate::tui::widgets::{Cursor, MouseButtons};

/// A deal that is over within this time looks instant, and the clicks behind it wait their turn.
const QUICK_DEAL: Duration = Duration::from_millis(30);

pub(crate) struct CurrentGame {
    /// The first dig, while its mines are being laid.
    pub dealing: Option<(Cell, Tracked<Arc<Layout>>)>,
    pub session: Session,
    pub ghost: Option<Ghost>,
    pub cursor: Cursor,
    pub buttons: MouseButtons,
    pub paused: bool,
    /// Worked out once, when the game ends.
    pub result: Option<BackgroundMeasures>,
    pub report: Latest<(), Report>,
    pub celebration: Latest<(), Option<String>>,
    /// Where, and after how many moves, a hint was asked for. It shows until the next move.
    pub hint_asked: Option<(Cell, usize)>,
    pub hint: Explanation,
}

impl CurrentGame {
    pub(crate) fn new(session: Session, ghost: Option<Ghost>) -> Self {
        let (game, start) = (session.game(), session.replay().header.origin.start);
        Self {
            cursor: Cursor::at(game.cursor().or(start).unwrap_or(game.view().size().centre())),
            result: game.outcome().is_over().then(|| BackgroundMeasures::of(session.replay())),
            session,
            ghost,
            buttons: MouseButtons::default(),
            paused: false,
            dealing: None,
            report: Latest::default(),
            celebration: Latest::default(),
            hint_asked: None,
            hint: Explanation::default(),
        }
    }

    pub(crate) fn click(&mut self, action: Action, cell: Option<Cell>, env: &Env) -> Result<()> {
        if self.dealing.is_some() {
            return Ok(());
        }
        if let Some((plan, start)) = self.session.dealing_for(action, cell) {
            self.dealing = Some((
                start,
                Tracked::start(&env.jobs, move |progress| plan.lay_reporting(start, progress)),
            ));
            return self.finish_dealing(QUICK_DEAL, env);
        }
        if self.session.click(action, cell, env.now)? {
            let game = self.session.game();
            self.result =
                game.outcome().is_over().then(|| BackgroundMeasures::of(self.session.replay()));
            self.ghost.iter_mut().for_each(|ghost| ghost.observe(game.view(), game.time_ms()));
        }
        Ok(())
    }

    /// Makes the first dig, and so starts the clock, once the mines are laid.
    pub(crate) fn finish_dealing(&mut self, patience: Duration, env: &Env) -> Result<()> {
        let Some((start, job)) = &mut self.dealing else { return Ok(()) };
        let (start, Some(layout)) = (*start, job.answer(patience)) else { return Ok(()) };
        self.dealing = None;
        self.session.lay(layout?)?;
        self.click(Action::Dig, Some(start), env)
    }

    /// Starts whatever analysis is called for, and takes in what has finished.
    pub(crate) fn analyse(&mut self, env: &Env) {
        self.result.iter_mut().for_each(|measures| measures.tick(env));
        let (replay, game) = (self.session.replay(), self.session.game());
        self.report.want(game.outcome().is_over().then_some(()), &env.jobs, |()| {
            let replay = replay.clone();
            move |cancelled| Report::of(&replay, cancelled)
        });
        let is_daily = replay.header.origin.daily.is_some();
        let may_be_news =
            game.outcome() == Outcome::Won && (is_daily || replay.standing().is_ranked());
        self.celebration.want(may_be_news.then_some(()), &env.jobs, |()| {
            let (home, me, identity) =
                (env.home.clone(), Me(env.settings.own_names()), replay.identity());
            let today = env.now.utc_date();
            move |cancelled| {
                let entries = scan(&home, cancelled)?;
                Ok(if is_daily {
                    Dailies::of(&entries, &me).streak_in_words(today)
                } else {
                    celebration(&records(&entries, &me), identity)
                })
            }
        });
        self.hint_asked.take_if(|(_, moves)| *moves != game.moves());
        let question = self.hint_asked.map(|(near, _)| Question::HintNear(near));
        self.hint.follow(question, game.moves(), game.position(), &env.jobs);
        self.cursor.reveal(self.hint.focus(), env.hotspots.viewport);
    }

    /// Which analysis went wrong, and how.
    pub(crate) fn failure(&self) -> Option<String> {
        let failures = [
            ("review", self.report.failure()),
            ("hint", self.hint.failure()),
            ("look at your records", self.celebration.failure()),
        ];
        failures
            .into_iter()
            .find_map(|(work, error)| Some(format!("The {work} failed: {}", error?)))
    }

    pub(crate) fn report_screen(&self) -> ReportScreen {
        ReportScreen::new(Arc::new(self.session.replay().clone()), ReplaySource::GameInPlay)
    }

    /// The game, if it has a fatal move.
    pub(crate) fn lost(&self) -> Result<&Replay> {
        Some(self.session.replay())
            .filter(|replay| replay.outcome() == Outcome::Lost)
            .ok_or_else(|| Error::refused("There has been no fatal move"))
    }

    /// The player, on the board before the move that lost the game.
    pub(crate) fn fatal_move(&self, env: &Env) -> Result<Watch> {
        let lost = self.lost()?;
        let player = Watch::new(lost.clone(), ReplaySource::GameInPlay, env);
        Ok(player.paused_at(lost.game().moves().saturating_sub(1)))
    }

    /// This board from the start, against the same ghost if there is one.
    pub(crate) fn same_board(&self, env: &Env) -> Result<Nav> {
        let mut plan = self.session.plan_again()?;
        if self.ghost.is_some() {
            plan.origin = self.session.replay().header.origin.clone();
        }
        Ok(Nav::Start(Box::new((env.session(plan), self.ghost.as_ref().map(Ghost::restarted)))))
    }

    pub(crate) fn toggle_pause(&mut self, now: Now) {
        self.paused = !self.paused && self.session.is_under_way();
        if self.paused { self.session.pause(now) } else { self.session.unpause(now) }
    }

    /// A stopped clock must not give time to think.
    pub(crate) fn is_hidden(&self) -> bool {
        self.session.is_under_way() && !self.session.is_running()
    }

    pub(crate) fn exportable(&self) -> Result<Exportable> {
        Ok(Exportable {
            replay: Arc::new(self.begun()?.replay().clone()),
            source: ReplaySource::GameInPlay,
            styling: Styling::default(),
        })
    }

    pub(crate) fn begun(&self) -> Result<&Session> {
        Some(&self.session)
            .filter(|session| session.has_begun())
            .ok_or_else(|| Error::refused("Nothing has happened yet: dig first"))
    }
}
