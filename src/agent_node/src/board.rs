//! The newest of everything that the agent hears. The spin thread writes it and the tick thread reads it.

use bt_agent_robot::{Detection, GateStatus, Pose, Scan};
use bt_agent_safety::Feed;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// After this, a scan says nothing about where things are, and a sender whose stamps went back is heard again.
const STALE: Duration = Duration::from_secs(1);

pub struct Latest {
    pub pose: Feed<Pose>,
    pub scan: Feed<Scan>,
    pub detections: Feed<Vec<Detection>>,
    pub gate: Feed<GateStatus>,
}

impl Latest {
    /// Whether it was news. A gate's counter starts again with the gate.
    pub fn offer_pulse(&mut self, now: Duration, status: GateStatus) -> bool {
        if self.gate.latest().is_some_and(|last| last.value.boot_id != status.boot_id) {
            self.gate.reset();
        }
        self.gate.offer(now, Duration::from_micros(status.counter), status)
    }

    pub fn forget_sensors(&mut self) {
        self.pose.reset();
        self.scan.reset();
        self.detections.reset();
    }
}

#[derive(Clone)]
pub struct Board {
    started: Instant,
    latest: Arc<Mutex<Latest>>,
}

impl Board {
    pub fn new() -> Self {
        let latest = Latest {
            pose: Feed::new(STALE),
            scan: Feed::new(STALE),
            detections: Feed::new(STALE),
            gate: Feed::new(STALE),
        };
        Self { started: Instant::now(), latest: Arc::new(Mutex::new(latest)) }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}
