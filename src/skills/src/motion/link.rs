//! The agent's end of the gate's protocol.

use crate::{Context, codes};
use bt_agent_robot::{GateStatus, Intent, Lease, MotionId, MotionState, Snapshot, Velocity};
use bt_agent_tree::Fault;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::time::Duration;

/// Three pulses of a gate at rest.
const GATE_TIMEOUT: Duration = Duration::from_millis(350);

pub struct Link {
    random: StdRng,
    agent_id: u64,
    task_id: u64,
    sequence: u64,
    /// A gate with another boot id has restarted, and no motion has been approved since.
    trusted_boot_id: Option<u64>,
    pub motion: Option<OpenMotion>,
}

#[derive(Clone, Copy)]
pub struct OpenMotion {
    pub id: MotionId,
    boot_id: u64,
    pub is_approved: bool,
    pub request_is_shown: bool,
    /// For this tick only, so a leaf that is no longer ticked commands nothing.
    pub velocity: Velocity,
}

impl Link {
    pub fn new(seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        Self {
            agent_id: random.random(),
            task_id: 0,
            random,
            sequence: 0,
            trusted_boot_id: None,
            motion: None,
        }
    }

    pub fn begin_task(&mut self) {
        self.task_id = self.random.random();
    }

    pub fn open(&mut self, gate: &GateStatus) {
        let id = MotionId(self.random.random());
        self.motion = Some(OpenMotion {
            id,
            boot_id: gate.boot_id,
            is_approved: false,
            request_is_shown: false,
            velocity: Velocity::ZERO,
        });
    }

    pub fn observe(&mut self, snapshot: &Snapshot) {
        let Some(gate) = snapshot.gate.map(|gate| gate.value) else { return };
        self.trusted_boot_id.get_or_insert(gate.boot_id);
        if let Some(motion) =
            self.motion.as_mut().filter(|motion| gate.state_of(motion.id) == Some(MotionState::Approved))
        {
            motion.is_approved = true;
            self.trusted_boot_id = Some(gate.boot_id);
        }
    }
}

/// If it is fresh.
pub fn gate_status(context: &Context) -> Option<&GateStatus> {
    context.snapshot.gate.as_ref()?.fresh(context.snapshot.now, GATE_TIMEOUT)
}

pub fn check_gate(context: &Context) -> Result<(), Fault> {
    let gate = gate_status(context).ok_or(codes::GATE_LOST.because("the motion gate is silent"))?;
    let masks = context.terrain.masks_fingerprint();
    if masks != 0 && masks != gate.masks {
        return Err(codes::GATE_MASKS
            .because("the motion gate does not have this scene's masks; give it the same scene"));
    }
    let Some(motion) = context.link.motion else { return Ok(()) };
    match gate.state_of(motion.id) {
        _ if gate.boot_id != motion.boot_id => Err(codes::GATE_LOST.because("the motion gate restarted")),
        Some(MotionState::Ended(cause)) => Err(codes::of_cause(cause)),
        None if motion.is_approved => {
            Err(codes::GATE_LOST.because("the motion gate is serving another agent"))
        }
        _ => Ok(()),
    }
}

fn send(context: &mut Context, motion: OpenMotion, intent: Intent) {
    let link = &mut context.link;
    link.sequence += 1;
    let counter = context.snapshot.gate.map_or(0, |gate| gate.value.counter);
    let Link { agent_id, sequence, task_id, .. } = *link;
    context.robot.send(&Lease {
        agent_id,
        sequence,
        boot_id: motion.boot_id,
        counter,
        task_id,
        motion: motion.id,
        intent,
    });
}

pub fn renew(context: &mut Context) {
    let Some(motion) = &mut context.link.motion else { return };
    let needs_approval =
        context.settings.require_approval || context.link.trusted_boot_id != Some(motion.boot_id);
    let velocity = std::mem::take(&mut motion.velocity);
    let (motion, intent) =
        (*motion, if motion.is_approved { Intent::Drive(velocity) } else { Intent::Ask { needs_approval } });
    send(context, motion, intent);
}

pub fn end(context: &mut Context) {
    let Some(motion) = context.link.motion.take() else { return };
    send(context, motion, Intent::End);
    if motion.request_is_shown {
        context.robot.withdraw();
    }
}
