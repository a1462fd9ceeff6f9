//! What the agent and the gate say to each other.

use crate::{Cause, Velocity};
use serde::{Deserialize, Serialize};

/// Names one motion. It is random, and its text is the id that an operator's answer must quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MotionId(pub u64);

impl std::fmt::Display for MotionId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // The letter keeps `ros2 topic pub` from reading an id of digits as a number.
        write!(formatter, "m{:016x}", self.0)
    }
}

impl MotionId {
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text.strip_prefix('m')?, 16).ok().map(Self)
    }
}

/// Sent by the agent on every tick of a motion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lease {
    /// Random for each start of the agent.
    pub agent_id: u64,
    /// Rises with every lease that this agent sends.
    pub sequence: u64,
    /// Echoed from the latest [`GateStatus`], as is `counter`.
    pub boot_id: u64,
    pub counter: u64,
    /// Random for each task.
    pub task_id: u64,
    pub motion: MotionId,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    /// Opens the motion and keeps it open. With `needs_approval`, a human is asked whatever the gate's setting.
    Ask {
        needs_approval: bool,
    },
    Drive(Velocity),
    End,
}

/// The gate's pulse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GateStatus {
    /// Random for each start of the gate.
    pub boot_id: u64,
    /// The gate's own clock, in microseconds.
    pub counter: u64,
    /// The most restrictive thing that stands against autonomous motion.
    pub cause: Option<Cause>,
    /// The latest motion, which stays here after it has ended.
    pub motion: Option<MotionStatus>,
    /// Whether the gate is publishing velocity, a repeated stop included.
    pub active: bool,
    /// From 0 to 1, if fresh.
    pub battery: Option<f64>,
    /// The fingerprint of the keep-out and speed masks in force; 0 without any.
    pub masks: u64,
}

impl GateStatus {
    pub fn hold(&self) -> Option<Cause> {
        self.cause.filter(|cause| cause.holds())
    }

    pub fn state_of(&self, id: MotionId) -> Option<MotionState> {
        self.motion.filter(|motion| motion.id == id).map(|motion| motion.state)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MotionStatus {
    pub id: MotionId,
    pub state: MotionState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MotionState {
    Pending,
    Approved,
    /// For good.
    Ended(Cause),
}
