use bt_agent_robot::{Cause, Lease, MotionId, Pose, Scan, Velocity};
use std::time::Duration;

/// One thing that the gate hears. A `stamp` is the message's own, on its sender's clock.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Estop(bool),
    /// A zero stamp means that the message has none.
    Teleop {
        stamp: Duration,
        velocity: Velocity,
    },
    Lease(Lease),
    Approval {
        motion: MotionId,
        approved: bool,
        whole_task: bool,
    },
    Odometry {
        stamp: Duration,
        pose: Pose,
        twist: Velocity,
    },
    /// The robot in the map. Needed only with a terrain, but a jump in it always counts.
    MapPose {
        stamp: Duration,
        pose: Pose,
    },
    /// `delay` is how old its stamp already was on arrival.
    Scan {
        stamp: Duration,
        delay: Duration,
        scan: &'a Scan,
    },
    /// From 0 to 1. A zero stamp means that the message has none.
    Battery {
        stamp: Duration,
        charge: f64,
    },
    /// Simulated time.
    Clock(Duration),
    /// Whether anything else can publish on the gate's output.
    OtherPublisher(bool),
    /// The gate is about to exit, and stops the robot first.
    Shutdown,
}

/// What to do now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Output {
    /// To publish; `None` is silence.
    pub command: Option<Velocity>,
    /// Tell the robot to sit.
    pub sit: bool,
}

/// Why a hold was not released.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Persists(Cause),
    TeleopNotNeutral,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Persists(Cause::Estop) => {
                formatter.write_str("the e-stop is still pressed; it must report false first")
            }
            Self::Persists(cause) => write!(formatter, "the cause persists: {}", cause.reason()),
            Self::TeleopNotNeutral => formatter.write_str("teleop must return to neutral first"),
        }
    }
}
