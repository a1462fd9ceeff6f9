//! The agent's watch over the gate. If the gate dies while it is moving the robot, nothing else would stop a
//! driver whose commands never expire.

use crate::REPEAT_PERIOD;
use bt_agent_robot::{GateStatus, MotionState};
use std::time::Duration;

/// Ten pulses, at the rate that the gate keeps while the robot may be moving.
const SILENCE: Duration = Duration::from_millis(200);
/// Two seconds of them. They are counted, so that an agent which wakes late still sends them all.
const STOPS: u32 = 100;

#[derive(Clone, Debug, Default)]
pub struct GateWatch {
    /// Zero unless the last pulse said that the robot may be moving.
    stops_left: u32,
    boot_id: u64,
    next_stop: Duration,
}

impl GateWatch {
    pub fn hear(&mut self, now: Duration, status: &GateStatus) {
        let may_be_moving =
            status.active || status.motion.is_some_and(|motion| motion.state == MotionState::Approved);
        // A new gate at rest knows nothing of what the dead one last commanded.
        if may_be_moving || status.boot_id == self.boot_id {
            self.stops_left = if may_be_moving { STOPS } else { 0 };
            (self.boot_id, self.next_stop) = (status.boot_id, now + SILENCE);
        }
    }

    /// Whether the agent must publish a zero velocity now. Ask at least every [`REPEAT_PERIOD`].
    pub fn stop_is_due(&mut self, now: Duration) -> bool {
        let is_due = now >= self.next_stop && self.stops_left != 0;
        if is_due {
            self.next_stop = now + REPEAT_PERIOD;
            self.stops_left -= 1;
        }
        is_due
    }
}
