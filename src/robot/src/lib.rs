//! What every robot, real or simulated, has in common: geometry, a profile, a few hardware traits,
//! and the messages that pass between the agent and the motion gate.

mod cause;
mod geometry;
mod hardware;
pub mod input;
mod job;
mod profile;
mod protocol;
mod scan;

pub use cause::{Cause, Effect};
pub use geometry::{Footprint, Point, Pose, Velocity, wrap_angle};
pub use hardware::*;
pub use input::InputError;
pub use job::{Job, Workers};
pub use profile::{BatteryProfile, Limits, OdometryProfile, Profile, ScanProfile, Sensor, TeleopProfile};
pub use protocol::{GateStatus, Intent, Lease, MotionId, MotionState, MotionStatus};
pub use scan::{Beam, Reading, Scan};
