//! The r2r plumbing that the nodes share. It holds no rule, skill or model.

mod arguments;
mod clock;
pub mod convert;
mod error;
mod graph;
mod inbox;
mod node;
mod parameters;
mod process;
pub mod protocol;
pub mod qos;
mod senses;
mod transforms;
mod transport;
mod velocity;
mod warnings;

pub use clock::{RosClock, since_origin};
pub use error::Error;
pub use graph::{Endpoint, Topic, type_name};
pub use inbox::{Inbox, ready};
pub use node::{Node, send};
pub use parameters::{Parameters, PoseSource, Shared, required};
pub use process::{Shutdown, run};
pub use r2r;
pub use senses::{Needed, SILENCE, Sensed, Senses};
pub use velocity::VelocityPublisher;
pub use warnings::{DISCOVERY_TIME, Warnings};
