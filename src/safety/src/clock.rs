//! Simulated time, which can pause or start again under a robot that is moving.

use crate::Feed;
use std::time::Duration;

const STALLED: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct SimulatedClock(Feed<Duration>);

impl SimulatedClock {
    pub fn new() -> Self {
        Self(Feed::new(STALLED))
    }

    /// Whether time went back.
    pub fn hear(&mut self, now: Duration, time: Duration) -> bool {
        let was_rewound = self.0.latest().is_some_and(|latest| time < latest.value);
        if was_rewound {
            self.0.reset();
        }
        self.0.offer(now, time, time);
        was_rewound
    }

    pub fn is_running(&self, now: Duration) -> bool {
        self.0.fresh(now).is_some()
    }
}
