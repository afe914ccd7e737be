//! Work that runs off the interface's thread, so that input never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::env::Env;
use crate::analysis::Cancelled;

/// Tells the main loop that a job has something to show.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// A job's way back to its owner.
pub(crate) struct Reporter<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    waker: Option<Waker>,
}

impl<T> Reporter<T> {
    pub(crate) fn report(&self, result: T) {
        if let (Ok(()), Some(wake)) = (self.results.send(result), &self.waker) {
            wake();
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// Dropping a job cancels it, so a stale answer can never arrive.
pub(crate) struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// With no waker nobody would notice a late answer, so the work is done at once.
    pub(crate) fn start(
        waker: Option<&Waker>,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Self {
        let (sender, results) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let reporter =
            Reporter { results: sender, cancelled: Arc::clone(&cancelled), waker: waker.cloned() };
        match waker {
            // If no thread can be had the answer never comes, and the game goes on.
            Some(_) => drop(thread::Builder::new().spawn(move || work(&reporter))),
            None => work(&reporter),
        }
        Self { results, cancelled }
    }

    /// What has arrived since the last call.
    pub(crate) fn arrivals(&self) -> impl Iterator<Item = T> + '_ {
        self.results.try_iter()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// The answer to whichever question was asked last. Only one job runs at a time: a question that
/// changes meanwhile cancels it, and is asked when it has ended.
pub(crate) struct Latest<Q, T> {
    question: Option<Q>,
    answer: Option<T>,
    /// The running job, and whether its question still stands.
    running: Option<(Job<Option<T>>, bool)>,
    asked: bool,
}

impl<Q, T> Default for Latest<Q, T> {
    fn default() -> Self {
        Self { question: None, answer: None, running: None, asked: false }
    }
}

impl<Q: PartialEq, T: Send + 'static> Latest<Q, T> {
    /// Call it on every tick. `prepare` runs only when a job is started, and returns its work.
    pub(crate) fn want<W>(&mut self, question: Option<Q>, env: &Env, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(Cancelled) -> Option<T> + Send + 'static,
    {
        if question != self.question {
            (self.question, self.answer, self.asked) = (question, None, false);
            if let Some((job, stands)) = &mut self.running {
                job.cancelled.store(true, Ordering::Relaxed);
                *stands = false;
            }
        }
        self.collect();
        if self.question.is_some() && !self.asked && self.running.is_none() {
            let work = prepare();
            self.running =
                Some((env.spawn(move |job| job.report(work(&|| job.is_cancelled()))), true));
            self.asked = true;
            self.collect();
        }
    }

    fn collect(&mut self) {
        if let Some((answer, stands)) =
            self.running.as_ref().and_then(|(job, stands)| Some((job.arrivals().next()?, *stands)))
        {
            (self.answer, self.running) = (answer.filter(|_| stands), None);
        }
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.question.is_some() && self.running.is_some()
    }
}
