//! The agent's lease and the gate's pulse as ROS messages.

use crate::convert::{twist, velocity};
use bt_agent_robot::{Cause, GateStatus, Intent, Lease, MotionId, MotionState, MotionStatus};
use r2r::bt_agent::msg;

pub const LEASE_TOPIC: &str = "gate/lease";
pub const PULSE_TOPIC: &str = "gate/pulse";
/// The gate knows its agent by this one.
pub const EVENTS_TOPIC: &str = "agent/events";

const END: u8 = msg::Lease::END as u8;
const ASK: u8 = msg::Lease::ASK as u8;
const DRIVE: u8 = msg::Lease::DRIVE as u8;

const NONE: u8 = msg::GateStatus::NONE as u8;
const PENDING: u8 = msg::GateStatus::PENDING as u8;
const APPROVED: u8 = msg::GateStatus::APPROVED as u8;
const ENDED: u8 = msg::GateStatus::ENDED as u8;

pub fn lease_message(lease: &Lease) -> msg::Lease {
    let (intent, needs_approval, velocity) = match lease.intent {
        Intent::Ask { needs_approval } => (ASK, needs_approval, Default::default()),
        Intent::Drive(velocity) => (DRIVE, false, twist(velocity)),
        Intent::End => (END, false, Default::default()),
    };
    let &Lease { agent_id, sequence, boot_id, counter, task_id, motion: MotionId(motion_id), .. } = lease;
    msg::Lease { agent_id, sequence, boot_id, counter, task_id, motion_id, intent, needs_approval, velocity }
}

/// An unknown intent ends the motion.
pub fn lease(message: &msg::Lease) -> Lease {
    let intent = match message.intent {
        ASK => Intent::Ask { needs_approval: message.needs_approval },
        DRIVE => Intent::Drive(velocity(&message.velocity)),
        _ => Intent::End,
    };
    let &msg::Lease { agent_id, sequence, boot_id, counter, task_id, motion_id, .. } = message;
    Lease { agent_id, sequence, boot_id, counter, task_id, motion: MotionId(motion_id), intent }
}

/// The caller fills in the gate's output.
pub fn status_message(status: &GateStatus) -> msg::GateStatus {
    let name = |cause: Option<Cause>| cause.map_or("", Cause::name).to_owned();
    let (motion_state, ended_by) = match status.motion.map(|motion| motion.state) {
        None => (NONE, None),
        Some(MotionState::Pending) => (PENDING, None),
        Some(MotionState::Approved) => (APPROVED, None),
        Some(MotionState::Ended(cause)) => (ENDED, Some(cause)),
    };
    msg::GateStatus {
        boot_id: status.boot_id,
        counter: status.counter,
        cause: name(status.cause),
        motion_id: status.motion.map_or(0, |motion| motion.id.0),
        motion_state,
        ended_by: name(ended_by),
        active: status.active,
        battery: status.battery.unwrap_or(f64::NAN),
        masks: status.masks,
        ..Default::default()
    }
}

/// `None` if it holds a name or a state that this version does not know: such a pulse is as good as none.
pub fn status(message: &msg::GateStatus) -> Option<GateStatus> {
    let state = match message.motion_state {
        NONE => None,
        PENDING => Some(MotionState::Pending),
        APPROVED => Some(MotionState::Approved),
        ENDED => Some(MotionState::Ended(Cause::from_name(&message.ended_by)?)),
        _ => return None,
    };
    Some(GateStatus {
        boot_id: message.boot_id,
        counter: message.counter,
        cause: if message.cause.is_empty() { None } else { Some(Cause::from_name(&message.cause)?) },
        motion: state.map(|state| MotionStatus { id: MotionId(message.motion_id), state }),
        active: message.active,
        battery: Some(message.battery).filter(|level| !level.is_nan()),
        masks: message.masks,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use bt_agent_robot::Velocity;

    #[test]
    fn leases_survive_the_wire() {
        let drive = Intent::Drive(Velocity::new(0.1, 0.2, 0.3));
        for intent in
            [Intent::Ask { needs_approval: true }, Intent::Ask { needs_approval: false }, drive, Intent::End]
        {
            let sent = Lease {
                agent_id: 1,
                sequence: 2,
                boot_id: 3,
                counter: 4,
                task_id: 5,
                motion: MotionId(6),
                intent,
            };
            assert_eq!(lease(&lease_message(&sent)), sent);
        }
    }

    #[test]
    fn pulses_survive_the_wire_and_unknown_causes_do_not() {
        let idle = GateStatus {
            boot_id: 1,
            counter: 2,
            cause: None,
            motion: None,
            active: true,
            battery: None,
            masks: 3,
        };
        assert_eq!(status(&status_message(&idle)), Some(idle));
        for state in [MotionState::Pending, MotionState::Approved, MotionState::Ended(Cause::Denied)] {
            let motion = Some(MotionStatus { id: MotionId(4), state });
            let sent = GateStatus { cause: Some(Cause::Estop), motion, battery: Some(0.5), ..idle };
            assert_eq!(status(&status_message(&sent)), Some(sent));
        }
        assert_eq!(status(&msg::GateStatus { cause: "flood".to_owned(), ..status_message(&idle) }), None);
    }
}
