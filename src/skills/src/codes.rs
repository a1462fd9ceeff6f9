//! Why a skill can fail, each with one sentence of advice for the Actor.

use bt_agent_robot::Cause;
use bt_agent_tree::{Code, Fault};

const GIVE_UP: &str = "Report this and finish as infeasible.";
const ONCE_MORE: &str = "Try once more.";

pub const UNKNOWN_SKILL: Code = Code::new("unknown_skill", "Call one of the listed skills.");
pub const INVALID_ARGUMENTS: Code = Code::new("invalid_arguments", "Correct the call.");
pub const UNKNOWN_TARGET: Code = Code::new("unknown_target", "Get an id from query or survey.");
pub const CANCELLED: Code = Code::new("cancelled", "The task is over.");
pub const INTERNAL: Code = Code::new("internal", GIVE_UP);

pub const STALE_POSE: Code = Code::new("stale_pose", ONCE_MORE);
pub const GATE_LOST: Code = Code::new("gate_lost", ONCE_MORE);
pub const GATE_MASKS: Code = Code::new("gate_masks", GIVE_UP);

pub const UNREACHABLE: Code = Code::new("unreachable", "Try an offered viewpoint, or else give up.");
pub const BLOCKED: Code = Code::new("blocked", "Try again, from another viewpoint if there is one.");
pub const STUCK: Code = Code::new("stuck", BLOCKED.advice);
pub const SHORT_ARRIVAL: Code = Code::new("short_arrival", "Navigate there again.");

pub const TOO_FAR: Code = Code::new("too_far", "Navigate to it first.");
pub const NOT_SURVEYED: Code = Code::new("not_surveyed", "Survey first.");
pub const NOT_PRESSABLE: Code = Code::new("not_pressable", "Choose a floor panel.");
pub const NO_EFFECT: Code = Code::new("no_effect", "Press it again.");
pub const NOT_IN_VIEW: Code =
    Code::new("not_in_view", "Navigate to it, or to another viewpoint, and try again.");
pub const NO_DETECTOR: Code = Code::new("no_detector", GIVE_UP);
pub const NOT_STORED: Code = Code::new("not_stored", ONCE_MORE);

/// A verdict of the gate, as the Actor is told of it.
pub fn of_cause(cause: Cause) -> Fault {
    let code = match cause {
        Cause::Teleop => Code::new("operator_override", "Moving again needs their approval."),
        Cause::Obstacle | Cause::Keepout => BLOCKED,
        Cause::Lease | Cause::Finished | Cause::PoseJump | Cause::Unanswered | Cause::Approval => {
            Code::new(cause.name(), ONCE_MORE)
        }
        _ => Code::new(cause.name(), GIVE_UP),
    };
    code.because(cause.reason())
}
