//! Work that runs off the interface's thread, so that input never waits for it.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::cancel::{self, Cancelled, Progress};
use crate::error::{Error, Result};

/// Tells the main loop that a job has something to show.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// A job's result, of any type. A channel for each type would add a twentieth to the build time.
type AnyResult = Box<dyn Any + Send>;

/// Where jobs run.
#[derive(Clone)]
pub(crate) enum Jobs {
    /// Each job runs on its own thread.
    InBackground(Waker),
    /// Each job finishes before it is returned, so that a test sees no races.
    #[cfg(any(test, feature = "harness"))]
    AtOnce,
    /// Jobs never run, so that a test can see a screen while it waits.
    #[cfg(test)]
    Never,
}

impl Jobs {
    /// Starts work that reports any number of times.
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, results) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let reporter = |waker| Reporter {
            results: sender,
            cancelled: Arc::clone(&cancelled),
            waker,
            of: PhantomData,
        };
        match self {
            Self::InBackground(waker) => {
                let reporter = reporter(Arc::clone(waker));
                let work: Box<dyn FnOnce() + Send> = Box::new(move || work(&reporter));
                // If no thread can be had the answer never comes, and the game goes on.
                let _ = thread::Builder::new().spawn(work);
            }
            #[cfg(any(test, feature = "harness"))]
            Self::AtOnce => work(&reporter(Arc::new(|| ()))),
            #[cfg(test)]
            Self::Never => {}
        }
        Job { results, cancelled, of: PhantomData }
    }

    /// The budget for play-outs that may cost `work`, which is seconds. Whoever runs jobs at once
    /// waits for them, and so allows only a sliver: enough for a small board.
    pub(crate) fn allowance(&self, work: usize) -> usize {
        match self {
            Self::InBackground(_) => work,
            #[cfg(any(test, feature = "harness"))]
            Self::AtOnce => work / 400,
            #[cfg(test)]
            Self::Never => work,
        }
    }

    /// Starts work that has one answer.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(Cancelled) -> T + Send + 'static,
    ) -> Job<T> {
        self.spawn(move |job| job.report(work(&|| job.is_cancelled())))
    }
}

/// Long work with one answer, which tells how far it has got.
pub(crate) struct Tracked<T> {
    job: Job<Update<T>>,
    percent: u8,
}

enum Update<T> {
    Percent(u8),
    Done(Result<T>),
}

impl<T: Send + 'static> Tracked<T> {
    pub(crate) fn start(
        jobs: &Jobs,
        work: impl FnOnce(Progress) -> Result<T> + Send + 'static,
    ) -> Self {
        let job = jobs.spawn(move |job| {
            let reported = AtomicU8::new(0);
            let progress = |share: f64| {
                let percent = (share * 100.0) as u8;
                if reported.swap(percent, Ordering::Relaxed) != percent {
                    job.report(Update::Percent(percent));
                }
                cancel::check(&|| job.is_cancelled())
            };
            job.report(Update::Done(work(&progress)));
        });
        Self { job, percent: 0 }
    }

    /// The answer, if it has come or comes within `patience`.
    pub(crate) fn answer(&mut self, patience: Duration) -> Option<Result<T>> {
        let deadline = Instant::now() + patience;
        loop {
            match self.job.next_within(deadline.saturating_duration_since(Instant::now()))? {
                Update::Percent(percent) => self.percent = percent,
                Update::Done(answer) => return Some(answer),
            }
        }
    }

    pub(crate) fn percent(&self) -> u8 {
        self.percent
    }
}

/// The handle through which a job sends results to its owner.
pub(crate) struct Reporter<T> {
    results: Sender<AnyResult>,
    cancelled: Arc<AtomicBool>,
    waker: Waker,
    of: PhantomData<fn(T)>,
}

impl<T: Send + 'static> Reporter<T> {
    pub(crate) fn report(&self, result: T) {
        if self.results.send(Box::new(result)).is_ok() {
            (self.waker)();
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// A handle to background work. Dropping it cancels the work, so no stale result can arrive.
pub(crate) struct Job<T> {
    results: Receiver<AnyResult>,
    cancelled: Arc<AtomicBool>,
    of: PhantomData<fn() -> T>,
}

impl<T: 'static> Job<T> {
    /// What has arrived since the last call.
    pub(crate) fn arrivals(&self) -> impl Iterator<Item = T> + '_ {
        std::iter::from_fn(|| self.next_within(Duration::ZERO))
    }

    fn next_within(&self, patience: Duration) -> Option<T> {
        Some(*self.results.recv_timeout(patience).ok()?.downcast().ok()?)
    }
}

impl<T> Job<T> {
    fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The answer to whichever question was asked last. Only one job runs at a time: a question that
/// changes meanwhile cancels it, and is asked when it has ended.
pub(crate) struct Latest<Q, T> {
    question: Option<Q>,
    answer: Option<Result<T>>,
    running: Option<Job<Result<T>>>,
}

impl<Q, T> Default for Latest<Q, T> {
    fn default() -> Self {
        Self { question: None, answer: None, running: None }
    }
}

impl<Q: PartialEq, T: Send + 'static> Latest<Q, T> {
    /// Starts or polls the job for a question; call on every tick. `prepare` runs only when a job
    /// is started, and returns its work.
    pub(crate) fn want<W>(
        &mut self,
        question: Option<Q>,
        jobs: &Jobs,
        prepare: impl FnOnce(&Q) -> W,
    ) where
        W: FnOnce(Cancelled) -> Result<T> + Send + 'static,
    {
        if question != self.question {
            (self.question, self.answer) = (question, None);
            self.running.iter().for_each(Job::cancel);
        }
        self.collect();
        if let (Some(question), None, None) = (&self.question, &self.answer, &self.running) {
            self.running = Some(jobs.ask(prepare(question)));
            self.collect();
        }
    }

    fn collect(&mut self) {
        let Some(job) = &self.running else { return };
        let Some(answer) = job.arrivals().next() else { return };
        self.answer = (!job.is_cancelled()).then_some(answer);
        self.running = None;
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// Why there will be no answer.
    pub(crate) fn failure(&self) -> Option<&Error> {
        self.answer.as_ref()?.as_ref().err()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.question.is_some() && self.answer.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(latest: &mut Latest<u8, u8>, question: u8, jobs: &Jobs) -> Option<u8> {
        latest.want(Some(question), jobs, |&question| move |_| Ok(question * 10));
        latest.get().copied()
    }

    #[test]
    fn the_answer_to_a_question_that_has_changed_is_cancelled_and_never_shown() {
        let (wake, woken) = mpsc::channel();
        let jobs = Jobs::InBackground(Arc::new(move || _ = wake.send(())));
        let ((release, released), (tell, told)) = (mpsc::channel(), mpsc::channel());
        let mut latest = Latest::default();
        latest.want(Some(1), &jobs, |_| {
            move |cancelled| {
                released.recv().unwrap();
                tell.send(cancelled()).unwrap();
                Ok(99)
            }
        });
        assert_eq!(ask(&mut latest, 2, &jobs), None);
        // Back at the first question, the cancelled job may have given up half-way.
        assert_eq!(ask(&mut latest, 1, &jobs), None);
        release.send(()).unwrap();
        woken.recv().unwrap();
        assert_eq!(told.recv(), Ok(true));
        assert_ne!(ask(&mut latest, 1, &jobs), Some(99));
        woken.recv().unwrap();
        assert_eq!(ask(&mut latest, 1, &jobs), Some(10));
    }

    #[test]
    fn long_work_reports_its_progress_and_stops_when_it_is_dropped() {
        let (wake, woken) = mpsc::channel();
        let jobs = Jobs::InBackground(Arc::new(move || _ = wake.send(())));
        let ((release, released), (tell, told)) = (mpsc::channel(), mpsc::channel());
        let mut work = Tracked::start(&jobs, move |progress| {
            let _ = progress(0.25);
            released.recv().unwrap();
            tell.send(progress(0.5).is_err()).map_err(Error::refused)
        });
        woken.recv().unwrap();
        assert_eq!((work.answer(Duration::ZERO), work.percent()), (None, 25));
        drop(work);
        release.send(()).unwrap();
        assert_eq!(told.recv(), Ok(true));
    }

    #[test]
    fn a_failure_is_kept_to_be_shown_and_not_tried_again() {
        let mut latest = Latest::default();
        latest.want(Some(1), &Jobs::AtOnce, |_| |_| Err(Error::refused("no")));
        assert_eq!(ask(&mut latest, 1, &Jobs::AtOnce), None);
        assert_eq!((latest.failure(), latest.is_waiting()), (Some(&Error::refused("no")), false));
    }
}
