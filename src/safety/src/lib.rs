//! The motion gate's rules. They read no clock and do no I/O: the same inputs at the same times give the
//! same outputs. Times are monotonic, from the gate's start.

mod authority;
mod battery;
mod clock;
mod estop;
mod feed;
mod gate;
mod input;
mod latches;
mod obstacles;
mod odometry;
mod repeater;
mod surroundings;
mod sweep;
mod teleop;
mod watch;

pub use authority::{ANSWER_TIME, GRACE, LEASE, PATIENCE};
pub use feed::Feed;
pub use gate::{Gate, Settings};
pub use input::{Input, Output, Refusal};
pub use latches::{Causes, Saved};
pub use repeater::REPEAT_PERIOD;
pub use watch::GateWatch;
