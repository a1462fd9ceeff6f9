//! Opens a motion at the gate and waits until the gate calls it approved. A denial, a hold or a request left
//! unanswered ends the motion there, which fails the skill's `gate_allows` guard.

use super::gate_status;
use crate::describe::noun_phrase;
use crate::{Context, codes};
use bt_agent_robot::{ApprovalRequest, MotionState};
use bt_agent_tree::{Action, Fault, Progress, Tree, action};
use bt_agent_world::Known;
use std::time::Duration;

const ACKNOWLEDGEMENT_TIME: Duration = Duration::from_secs(5);

/// The request tells the operator the skill, the target and the length of the planned route.
pub fn await_approval(skill: &'static str, target: &Known) -> Tree<Context> {
    let subject = format!("{skill} {} ({})", target.id, noun_phrase(target));
    action("await_approval", AwaitApproval { skill, subject, opened_at: Duration::ZERO })
}

struct AwaitApproval {
    skill: &'static str,
    subject: String,
    opened_at: Duration,
}

impl Action<Context> for AwaitApproval {
    fn start(&mut self, context: &mut Context) -> Result<(), Fault> {
        let gate = *gate_status(context).ok_or(codes::GATE_LOST.because("the motion gate is silent"))?;
        context.link.open(&gate);
        context.journey.approved_length = context.journey.route.length();
        self.opened_at = context.snapshot.now;
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        let gate = gate_status(context).copied();
        let (Some(gate), Some(motion)) = (gate, &mut context.link.motion) else {
            return Ok(Progress::Running);
        };
        match gate.state_of(motion.id) {
            Some(MotionState::Approved) => {
                if std::mem::take(&mut motion.request_is_shown) {
                    context.robot.withdraw();
                }
                return Ok(Progress::Done);
            }
            // Nobody is asked to approve what cannot happen.
            Some(MotionState::Pending) if !motion.request_is_shown && gate.hold().is_none() => {
                motion.request_is_shown = true;
                let summary =
                    format!("{}: a route of {:.1} m", self.subject, context.journey.approved_length);
                context.robot.ask(&ApprovalRequest { id: motion.id, skill: self.skill.into(), summary });
            }
            None if context.snapshot.now > self.opened_at + ACKNOWLEDGEMENT_TIME => {
                return Err(codes::GATE_LOST.because("the motion gate does not hear the agent"));
            }
            _ => {}
        }
        Ok(Progress::Running)
    }
}
