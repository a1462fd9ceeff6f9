//! Whether autonomy may move: one motion at a time, approved, under a lease that the agent keeps renewing.

use bt_agent_robot::{Cause, Intent, Lease, MotionId, MotionState, MotionStatus, Velocity};
use std::time::Duration;

/// From the gate's counter that a lease echoes. That counter is up to a pulse old, which leaves about 100 ms.
pub const LEASE: Duration = Duration::from_millis(120);
/// After its lease has been lapsed for this long, a motion is dead for good.
pub const GRACE: Duration = Duration::from_millis(380);
/// A motion outlasts a pause of this length, and no longer.
pub const PATIENCE: Duration = Duration::from_secs(3);
pub const ANSWER_TIME: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Debug)]
struct Motion {
    id: MotionId,
    task_id: u64,
    state: MotionState,
    opened_at: Duration,
    lease_end: Duration,
    velocity: Velocity,
    has_moved: bool,
    paused_since: Option<Duration>,
}

/// An approval given for the rest of a task, in answer to one motion's request.
#[derive(Clone, Copy, Debug)]
struct Grant {
    task_id: u64,
    answered: MotionId,
}

#[derive(Clone, Debug)]
pub struct Authority {
    boot_id: u64,
    require_approval: bool,
    /// Something has voided every approval, and no human has approved a motion since.
    pub needs_answer: bool,
    /// The agent last heard, and its highest sequence number.
    agent: Option<(u64, u64)>,
    motion: Option<Motion>,
    grant: Option<Grant>,
}

impl Authority {
    pub fn new(boot_id: u64, require_approval: bool, needs_answer: bool) -> Self {
        Self { boot_id, require_approval, needs_answer, agent: None, motion: None, grant: None }
    }

    fn live(&self) -> Option<&Motion> {
        self.motion.as_ref().filter(|motion| !matches!(motion.state, MotionState::Ended(_)))
    }

    fn live_mut(&mut self) -> Option<&mut Motion> {
        self.motion.as_mut().filter(|motion| !matches!(motion.state, MotionState::Ended(_)))
    }

    pub fn status(&self) -> Option<MotionStatus> {
        self.motion.map(|Motion { id, state, .. }| MotionStatus { id, state })
    }

    pub fn is_under_way(&self) -> bool {
        self.live().is_some_and(|motion| motion.has_moved)
    }

    pub fn is_paused(&self) -> bool {
        self.live().is_some_and(|motion| motion.paused_since.is_some())
    }

    fn end(&mut self, cause: Cause) {
        if let Some(motion) = self.live_mut() {
            motion.state = MotionState::Ended(cause);
        }
    }

    /// Ends the motion and every approval.
    pub fn void(&mut self, cause: Cause) {
        self.end(cause);
        (self.needs_answer, self.grant) = (true, None);
    }

    /// Ends the motion, and every approval too if the robot had set off.
    pub fn interrupt(&mut self, cause: Cause) {
        if self.is_under_way() { self.void(cause) } else { self.end(cause) }
    }

    /// Ends a motion whose lease or request has run out.
    pub fn expire(&mut self, now: Duration) {
        let Some(motion) = self.live() else { return };
        if now > motion.lease_end + GRACE {
            self.void(Cause::Lease);
        } else if motion.state == MotionState::Pending && now > motion.opened_at + ANSWER_TIME {
            self.end(Cause::Unanswered);
        }
    }

    /// Ends a motion that has been paused for too long, by one cause or by several in turn.
    pub fn note_pause(&mut self, now: Duration, pause: Option<Cause>) {
        let Some(motion) = self.live_mut() else { return };
        motion.paused_since = pause.and(motion.paused_since.or(Some(now)));
        if let Some((cause, since)) = pause.zip(motion.paused_since)
            && now > since + PATIENCE
        {
            self.interrupt(cause);
        }
    }

    pub fn hear_lease(&mut self, now: Duration, lease: Lease) {
        let is_current = self.motion.is_some_and(|motion| motion.id == lease.motion);
        // However late it comes, a stop is a stop.
        if is_current && lease.intent == Intent::End {
            self.end(Cause::Finished);
        }
        let issued = Duration::from_micros(lease.counter);
        let lease_end = issued + LEASE;
        if lease.boot_id != self.boot_id || issued > now || now > lease_end + GRACE {
            return;
        }
        match self.agent {
            Some((agent_id, _)) if agent_id != lease.agent_id => self.void(Cause::Lease),
            Some((_, sequence)) if lease.sequence <= sequence => return,
            _ => {}
        }
        self.agent = Some((lease.agent_id, lease.sequence));

        if let Some(motion) = self.live_mut().filter(|_| is_current) {
            motion.lease_end = lease_end;
            motion.velocity = match lease.intent {
                Intent::Drive(velocity) if motion.state == MotionState::Approved && velocity.is_finite() => {
                    velocity
                }
                _ => Velocity::ZERO,
            };
        } else if let (false, Intent::Ask { needs_approval }) = (is_current, lease.intent) {
            let is_granted = self.grant.is_some_and(|grant| grant.task_id == lease.task_id);
            let must_ask = !is_granted && (needs_approval || self.require_approval || self.needs_answer);
            self.motion = Some(Motion {
                id: lease.motion,
                task_id: lease.task_id,
                state: if must_ask { MotionState::Pending } else { MotionState::Approved },
                opened_at: now,
                lease_end,
                velocity: Velocity::ZERO,
                has_moved: false,
                paused_since: None,
            });
        }
    }

    pub fn hear_approval(&mut self, id: MotionId, whole_task: bool) {
        if let Some(motion) =
            self.motion.as_mut().filter(|motion| motion.id == id && motion.state == MotionState::Pending)
        {
            motion.state = MotionState::Approved;
            self.grant = whole_task.then_some(Grant { task_id: motion.task_id, answered: id });
            self.needs_answer = false;
        }
    }

    /// It counts for the live motion, and for the request whose answer approved the whole task.
    pub fn hear_denial(&mut self, id: MotionId) {
        if self.live().is_some_and(|motion| motion.id == id)
            || self.grant.is_some_and(|grant| grant.answered == id)
        {
            self.void(Cause::Denied);
        }
    }

    /// What autonomy wants and is entitled to, or what stands in its way.
    pub fn command(&self, now: Duration) -> Result<Velocity, Cause> {
        match self.live() {
            Some(motion) if motion.state == MotionState::Pending => Err(Cause::Approval),
            Some(motion) if motion.velocity != Velocity::ZERO && now > motion.lease_end => Err(Cause::Lease),
            Some(motion) => Ok(motion.velocity),
            None => Ok(Velocity::ZERO),
        }
    }

    pub fn note_moved(&mut self) {
        if let Some(motion) = self.live_mut() {
            motion.has_moved = true;
        }
    }
}
