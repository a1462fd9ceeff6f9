//! Skills as guarded behaviour trees, and the set for inspection with a mobile robot.

pub mod codes;
mod context;
mod describe;
mod guarded;
pub mod guards;
mod inspection;
pub mod motion;
mod skill;

pub use context::{Context, Message, Settings};
pub use describe::listing;
pub use guarded::{Guarded, GuardedTree, guarded};
pub use skill::{Arguments, Library, Skill};
