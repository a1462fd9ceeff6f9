use crate::{GateStatus, Point, Pose};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub trait Sensors {
    fn snapshot(&mut self) -> Snapshot;

    /// What the latest scan hit, in the base frame.
    fn obstacles(&mut self) -> Vec<Point>;
}

/// All that guards may read, taken once a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Monotonic, from any origin.
    pub now: Duration,
    /// In the map.
    pub pose: Option<Received<Pose>>,
    pub gate: Option<Received<GateStatus>>,
}

/// A value and when it arrived, on the clock of [`Snapshot::now`]. A message whose stamp did not
/// advance has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Received<T> {
    pub at: Duration,
    pub value: T,
}

impl<T> Received<T> {
    pub fn fresh(&self, now: Duration, limit: Duration) -> Option<&T> {
        (now.saturating_sub(self.at) <= limit).then_some(&self.value)
    }
}
