use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
}
