//! Leaves for skills that move the robot: plan, get approval, follow.

mod approval;
mod follow;
mod journey;
mod link;
mod plan;
mod steering;

pub use approval::await_approval;
pub use follow::follow_route;
pub(crate) use journey::{Arrival, Journey};
pub(crate) use link::{Link, check_gate, end, gate_status, renew};
pub use plan::{plan_route, replan_if_blocked};
