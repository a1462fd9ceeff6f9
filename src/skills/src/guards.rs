//! Conditions that many skills share.

use crate::{Context, codes, motion};
use bt_agent_tree::{Code, Fault, Tree, condition};

/// A guard from a plain test.
pub fn guard(
    name: &str,
    code: Code,
    detail: &'static str,
    holds: impl Fn(&Context) -> bool + Send + 'static,
) -> Tree<Context> {
    condition(name, move |context| if holds(context) { Ok(()) } else { Err(code.because(detail)) })
}

pub(crate) fn not_cancelled() -> Tree<Context> {
    guard("not_cancelled", codes::CANCELLED, "the task was cancelled", |context| !context.cancelled)
}

pub(crate) fn pose_is_fresh() -> Tree<Context> {
    condition("pose_is_fresh", |context: &Context| context.pose().map(drop).ok_or_else(stale_pose))
}

pub(crate) fn stale_pose() -> Fault {
    codes::STALE_POSE.because("the robot's pose in the map is missing or stale")
}

pub(crate) fn gate_allows() -> Tree<Context> {
    condition("gate_allows", motion::check_gate)
}
