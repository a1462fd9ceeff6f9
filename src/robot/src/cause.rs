//! Every reason for which the gate keeps the robot from moving.

use serde::{Deserialize, Serialize};

/// What a cause does to autonomous motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Holds until an operator releases it, across restarts.
    Latch,
    /// Holds while the cause lasts.
    Pause,
    /// Holds nothing in general; it is about one motion.
    Motion,
}

macro_rules! causes {
    ($($variant:ident = $name:literal, $effect:ident, $reason:literal;)*) => {
        /// In order from the most restrictive.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Cause { $(#[doc = $reason] #[serde(rename = $name)] $variant,)* }

        impl Cause {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The `source` on `gate/state`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub const fn effect(self) -> Effect {
                match self { $(Self::$variant => Effect::$effect,)* }
            }

            pub const fn reason(self) -> &'static str {
                match self { $(Self::$variant => $reason,)* }
            }
        }
    };
}

causes! {
    Estop = "estop", Latch, "the e-stop was pressed";
    EstopSilent = "estop_silent", Latch, "the e-stop's heartbeat fell silent";
    LatchUnreadable = "latch_unreadable", Latch, "the saved hold could not be read";
    BatteryCritical = "battery_critical", Latch, "the battery is critically low";
    BatteryLost = "battery_lost", Latch, "battery readings stopped while the robot was moving";
    Shutdown = "shutdown", Pause, "the motion gate is shutting down";
    EstopUnheard = "estop_unheard", Pause, "the e-stop's heartbeat has not been heard yet";
    Teleop = "teleop", Pause, "an operator took over by teleop";
    OtherPublisher = "other_publisher", Pause, "another node publishes velocity on the gate's output";
    Clock = "clock", Pause, "simulated time is missing, stalled or was rewound";
    PoseJump = "pose_jump", Pause, "the robot's pose jumped";
    Odometry = "odometry", Pause, "odometry is missing, stale or invalid";
    Pose = "pose", Pause, "the pose in the map is missing, stale or invalid";
    Scan = "scan", Pause, "the scan is missing, stale or invalid";
    Battery = "battery", Pause, "the battery reading is missing, stale or invalid";
    BatteryLow = "battery_low", Pause, "the battery is below its reserve";
    Denied = "denied", Motion, "the operator denied this motion";
    Unanswered = "unanswered", Motion, "no operator answered the request in time";
    Approval = "approval", Motion, "the motion awaits an operator's approval";
    Lease = "lease", Motion, "the agent's lease lapsed";
    Obstacle = "obstacle", Motion, "an obstacle is in the way";
    Blind = "blind", Motion, "the scan does not cover the direction of motion";
    Keepout = "keepout", Motion, "a keep-out zone or unmapped ground is in the way";
    Finished = "finished", Motion, "the agent ended the motion";
}

impl Cause {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cause| cause.name() == name)
    }

    /// Whether no new autonomous motion can start while this is the gate's verdict.
    pub fn holds(self) -> bool {
        self.effect() != Effect::Motion
    }
}
