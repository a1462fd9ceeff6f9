//! A behaviour-tree engine. It reads no clock, does no I/O, and allocates nothing in a steady tick.
//!
//! A tree is ticked with a context of the caller's choosing, which its leaves read and act on.

mod failure;
mod nodes;
mod status;
mod tree;
mod view;

pub use failure::{Code, Failure, Fault};
pub use nodes::*;
pub use status::{State, Status};
pub use tree::{MakeWay, Name, Node, Tree};
pub use view::View;
