use crate::ModelError;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

/// Ends one task from any thread. Clones share the flag, and it never resets.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn check(&self) -> Result<(), ModelError> {
        if self.is_cancelled() { Err(ModelError::Cancelled) } else { Ok(()) }
    }

    /// Waits for a worker thread's result, and stops waiting on cancel however busy the worker is.
    pub fn wait_for<T>(&self, result: &Receiver<Result<T, ModelError>>) -> Result<T, ModelError> {
        loop {
            self.check()?;
            match result.recv_timeout(Duration::from_millis(5)) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(ModelError::Failed("the model's thread ended without a reply".to_owned()));
                }
            }
        }
    }
}
