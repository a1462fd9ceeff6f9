//! The agent's watch over the gate. If the gate dies while it is moving the robot, nothing else would stop a
//! driver whose commands never expire.

use crate::REPEAT_PERIOD;
use bt_agent_robot::{GateStatus, MotionState};
use std::time::Duration;

/// Ten pulses, at the rate that the gate keeps while the robot may be moving.
const SILENCE: Duration = Duration::from_millis(200);
const STOP_FOR: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default)]
pub struct GateWatch {
    /// When the last pulse came, if it said that the robot may be moving.
    armed_at: Option<Duration>,
    boot_id: u64,
    next_stop: Duration,
}

impl GateWatch {
    pub fn hear(&mut self, now: Duration, status: &GateStatus) {
        let may_be_moving =
            status.active || status.motion.is_some_and(|motion| motion.state == MotionState::Approved);
        // A new gate at rest knows nothing of what the dead one last commanded.
        if may_be_moving || status.boot_id == self.boot_id {
            (self.armed_at, self.boot_id) = (may_be_moving.then_some(now), status.boot_id);
        }
    }

    /// Whether the agent must publish a zero velocity now. Ask at least every [`REPEAT_PERIOD`].
    pub fn stop_is_due(&mut self, now: Duration) -> bool {
        let is_due = now >= self.next_stop && self.armed_at.is_some_and(|at| now > at + SILENCE);
        if is_due {
            self.next_stop = now + REPEAT_PERIOD;
            self.armed_at.take_if(|at| now >= *at + SILENCE + STOP_FOR);
        }
        is_due
    }
}
