//! Asking the coach in the background, and acting on what it finds.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::RecordsSource;
use super::evidence::EvidenceScreen;
use crate::analysis::Par;
use crate::cancel::Cancelled;
use crate::error::{Error, Result};
use crate::program::library::{
    CoachScope, Coaching, Practice, Selection, SimulationLimit, Weakness,
};
use crate::program::play::{self, Drills, GuardedGame, Lesson};
use crate::program::tui::background::job::Latest;
use crate::program::tui::screens::{Drill, Env, LessonScreen, Request};
use crate::replay::Replay;

type CoachRequest = (RecordsSource, Selection);

#[derive(Default)]
pub(super) struct Coach {
    /// The first answer, from the latest games alone.
    quick: Latest<CoachRequest, Coaching>,
    /// The second, which also compares them with the wins before.
    compared: Latest<CoachRequest, Coaching>,
    /// The last, once the forced guesses have been simulated.
    simulated: Latest<CoachRequest, Coaching>,
    percent_read: Arc<AtomicUsize>,
    /// The game on whose board par is to be raced, as soon as that is worked out.
    to_race: Option<PathBuf>,
    par: Latest<PathBuf, Replay>,
}

impl Coach {
    /// Starts or polls the coach's jobs. Call on every tick.
    pub(super) fn follow(&mut self, question: Option<CoachRequest>, env: &mut Env) {
        let percent = &self.percent_read;
        self.quick.want(question.clone(), &env.jobs, |(source, selection)| {
            ask(source, CoachScope::quick(*selection), percent, env)
        });
        let question = self.quick.get().and(question);
        self.compared.want(question.clone(), &env.jobs, |(source, selection)| {
            ask(source, CoachScope::usual(*selection), percent, env)
        });
        let has_guesses = self.compared.get().is_some_and(|coaching| coaching.unweighed > 0);
        self.simulated.want(if has_guesses { question } else { None }, &env.jobs, |question| {
            let (source, selection) = question;
            ask(
                source,
                CoachScope {
                    simulation: SimulationLimit::Complete,
                    ..CoachScope::usual(*selection)
                },
                percent,
                env,
            )
        });
        self.follow_race(env);
    }

    fn follow_race(&mut self, env: &mut Env) {
        self.par.want(self.to_race.clone(), &env.jobs, |path| {
            let path = path.clone();
            move |cancelled| {
                let game = Replay::load(&path)?;
                Par::of(game.laid_layout()?, cancelled)?.replay(game.laid_layout()?)
            }
        });
        let race = match (self.par.get(), self.par.failure()) {
            (Some(par), _) => env.race(&GuardedGame::new(par.clone(), play::GameSource::Nowhere)),
            (_, Some(error)) => Err(error.clone()),
            _ => return,
        };
        self.stop_racing();
        env.request(race);
    }

    /// Gives up a race that is still being prepared.
    pub(super) fn stop_racing(&mut self) {
        self.to_race = None;
        self.par = Latest::default();
    }

    pub(super) fn coaching(&self) -> Option<&Coaching> {
        self.simulated.get().or(self.compared.get()).or(self.quick.get())
    }

    pub(super) fn is_reading(&self) -> bool {
        self.quick.is_waiting() || self.compared.is_waiting() || self.simulated.is_waiting()
    }

    pub(super) fn percent_read(&self) -> usize {
        self.percent_read.load(Ordering::Relaxed)
    }

    /// What can be selected: the findings, and then the rows of the tables.
    pub(super) fn items(&self) -> Vec<Weakness> {
        let Some(coaching) = self.coaching() else { return Vec::new() };
        let findings = coaching.advice.iter().map(|finding| finding.weakness);
        let rows = coaching.tables().into_iter().flat_map(|table| table.rows);
        findings.chain(rows.filter_map(|row| row.weakness)).collect()
    }

    fn item(&self, item: usize) -> Option<(&Coaching, Weakness)> {
        Some((self.coaching()?, *self.items().get(item)?))
    }

    pub(super) fn show_evidence(&self, item: usize, env: &mut Env) -> Result<Request> {
        let Some((coaching, weakness)) = self.item(item) else { return Ok(Request::Nothing) };
        EvidenceScreen::open(weakness, coaching.evidence(weakness), env)
    }

    /// The key bar's label for practising `item`, if anything trains it.
    pub(super) fn practice(&self, item: usize) -> Option<&'static str> {
        let (_, weakness) = self.item(item)?;
        Some(match weakness.practice()? {
            Practice::Lesson(_) => "lesson",
            Practice::RacePar => "play it again",
            Practice::Drill => "drill it",
        })
    }

    pub(super) fn practise(&mut self, item: usize, env: &mut Env) -> Result<Request> {
        let Some((coaching, weakness)) = self.item(item) else { return Ok(Request::Nothing) };
        let practice =
            weakness.practice().ok_or_else(|| Error::advice("No exercise trains this"))?;
        Ok(match practice {
            Practice::Drill => Request::open(Drill::of_moments(
                Drills::on_finding(&env.home, coaching, weakness),
                env,
            )),
            Practice::Lesson(name) => {
                let lesson = Lesson::all().find(|lesson| lesson.name() == name);
                let lesson = lesson.ok_or_else(|| Error::refused("There is no such lesson"))?;
                Request::open(LessonScreen::new(lesson, env))
            }
            Practice::RacePar => {
                let worst = coaching.evidence(weakness).first();
                let worst = worst.ok_or_else(|| Error::advice("No game of it stands out"))?;
                self.to_race = Some(worst.path.clone());
                Request::Nothing
            }
        })
    }
}

/// The work of a job, which keeps `percent` up to date.
fn ask(
    source: &RecordsSource,
    brief: CoachScope,
    percent: &Arc<AtomicUsize>,
    env: &Env,
) -> impl FnOnce(Cancelled) -> Result<Coaching> + Send + use<> {
    let (source, percent, home) = (source.clone(), Arc::clone(percent), env.home.clone());
    percent.store(0, Ordering::Relaxed);
    move |cancelled| {
        let progress = |done, total| percent.store(100 * done / total, Ordering::Relaxed);
        Coaching::ask(&home, &source.games, &source.me(), brief, &progress, cancelled)
    }
}
