//! The few things that a skill asks of a robot. No method blocks, except [`Pacer::wait_for_tick`].

mod archive;
mod base;
mod detector;
mod operator;
mod pacer;
mod sensors;

pub use archive::{Archive, Capture, Evidence};
pub use base::Base;
pub use detector::{Detection, Detector};
pub use operator::{ApprovalRequest, Operator};
pub use pacer::Pacer;
pub use sensors::{Received, Sensors, Snapshot};

pub trait Robot: Sensors + Base + Detector + Operator + Archive + Pacer + std::any::Any + Send {}

impl<T: Sensors + Base + Detector + Operator + Archive + Pacer + std::any::Any + Send> Robot for T {}
