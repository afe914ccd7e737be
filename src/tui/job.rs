//! Work that runs off the interface's thread, so that input never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// Tells the main loop that a job has something to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A job's way back to its owner.
pub struct Reporter<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    waker: Option<Waker>,
}

impl<T> Reporter<T> {
    pub fn report(&self, result: T) {
        if let (Ok(()), Some(wake)) = (self.results.send(result), &self.waker) {
            wake();
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// Dropping a job cancels it, so a stale answer can never arrive.
pub struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// With no waker nobody would notice a late answer, so the work is done at once.
    pub fn start(waker: Option<&Waker>, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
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
    pub fn arrivals(&self) -> impl Iterator<Item = T> + '_ {
        self.results.try_iter()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
