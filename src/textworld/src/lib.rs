//! The text world: positions, sight lines and panels on a virtual clock, behind the real gate rules.

mod faults;
pub mod generate;
mod lidar;
mod objects;
mod robot;
mod world;

pub use faults::{Fault, FaultPlan};
pub use lidar::Lidar;
pub use objects::{Deed, SIGHT};
pub use robot::TextRobot;
pub use world::{Disc, World};
