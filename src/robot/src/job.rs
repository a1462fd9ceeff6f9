//! Slow work that a leaf starts and then polls, so that a tick never blocks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};

/// Where jobs run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Workers {
    /// At once, for a world whose clock is held meanwhile.
    Inline,
    Threads,
}

/// Dropping it tells the work to give up.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<T>,
    abandoned: Arc<AtomicBool>,
}

impl Workers {
    /// `work` is given the flag that says nobody wants its result any more.
    pub fn start<T: Send + 'static>(self, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Job<T> {
        let (sender, result) = sync_channel(1);
        let job = Job { result, abandoned: Arc::default() };
        let abandoned = job.abandoned.clone();
        let run = move || drop(sender.send(work(&abandoned)));
        match self {
            Self::Inline => run(),
            // A thread that cannot start drops the sender, which `poll` reports.
            Self::Threads => drop(std::thread::Builder::new().name("job".into()).spawn(run)),
        }
        job
    }
}

impl<T> Job<T> {
    /// `None` while it runs; an error if the worker died.
    pub fn poll(&mut self) -> Option<Result<T, &'static str>> {
        match self.result.try_recv() {
            Ok(value) => Some(Ok(value)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err("a worker thread died")),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
