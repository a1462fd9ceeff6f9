//! The requirement, written again with the figures of docs/safety.md and none of the gate's code. Times are
//! in milliseconds.

use bt_agent_robot::{Intent, Lease, MotionId, Velocity};

#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// Whether it is valid, and where the robot is.
    Odometry(bool, f64),
    /// `None` is malformed; otherwise, whether the robot is walled in.
    Scan(Option<bool>),
    Battery(f64),
    Clock,
    /// A sensor's message, with a stamp that it has used before.
    Echo,
    Estop(bool),
    Release,
    Teleop(Velocity),
    Rival(bool),
    Lease(Lease),
    Answer {
        motion: MotionId,
        approved: bool,
        whole_task: bool,
    },
    Crash,
}

#[derive(Clone, Copy, Debug)]
struct Motion {
    task: u64,
    is_approved: bool,
    lease_until: u64,
    velocity: Velocity,
    has_moved: bool,
    paused_at: Option<u64>,
}

#[derive(Debug, Default)]
pub struct Model {
    pub boot: u64,
    pub require_approval: bool,
    // The last moment at which each is fresh.
    odometry_until: u64,
    scan_until: u64,
    battery_until: u64,
    clock_until: u64,
    stick_until: u64,
    jump_until: u64,
    place: Option<f64>,
    is_walled_in: bool,
    charge: f64,
    is_pressed: bool,
    has_rival: bool,
    pub stick: Velocity,
    pub estop_latch: bool,
    critical_latch: bool,
    lost_latch: bool,
    needs_answer: bool,
    /// The task, and the request that was answered.
    grant: Option<(u64, MotionId)>,
    /// Its id and highest sequence number.
    agent: Option<(u64, u64)>,
    latest: Option<MotionId>,
    /// The latest motion, until it ends.
    motion: Option<Motion>,
}

impl Model {
    pub fn new(require_approval: bool) -> Self {
        Self { require_approval, ..Self::default() }
    }

    pub fn operator_drives(&self, now: u64) -> bool {
        now <= self.stick_until
    }

    fn charge(&self, now: u64) -> Option<f64> {
        Some(self.charge).filter(|charge| now <= self.battery_until && (0.0..=1.0).contains(charge))
    }

    fn is_paused(&self, now: u64) -> bool {
        now > self.odometry_until.min(self.scan_until).min(self.clock_until)
            || self.charge(now).is_none()
            || now < self.jump_until
            || self.has_rival
    }

    pub fn must_refuse_release(&self, now: u64) -> bool {
        self.operator_drives(now)
            || self.is_pressed
            || self.critical_latch && self.charge(now).is_none_or(|charge| charge <= 0.05)
            || self.lost_latch && self.charge(now).is_none()
    }

    pub fn release(&mut self) {
        (self.estop_latch, self.critical_latch, self.lost_latch) = (false, false, false);
    }

    fn void(&mut self) {
        (self.motion, self.grant, self.needs_answer) = (None, None, true);
    }

    fn cut_short(&mut self) {
        if self.motion.take().is_some_and(|motion| motion.has_moved) {
            self.void();
        }
    }

    /// Draws the consequences of the time and of all that has been heard.
    pub fn settle(&mut self, now: u64) {
        if self.motion.is_some_and(|motion| now > motion.lease_until + 380) {
            self.void();
        }
        let is_driving = self.motion.is_some_and(|motion| motion.has_moved && motion.paused_at.is_none());
        self.lost_latch |= is_driving && now > self.battery_until && now <= self.clock_until;
        self.critical_latch |= self.charge(now).is_some_and(|charge| charge <= 0.05);
        if self.estop_latch || self.critical_latch || self.lost_latch || self.operator_drives(now) {
            self.void();
        }
        let (is_paused, is_low) = (self.is_paused(now), self.charge(now).is_some_and(|charge| charge < 0.1));
        let Some(motion) = &mut self.motion else { return };
        motion.paused_at = is_paused.then(|| motion.paused_at.unwrap_or(now));
        if is_low && !motion.has_moved || motion.paused_at.is_some_and(|since| now > since + 3000) {
            self.cut_short();
        }
    }

    pub fn hear(&mut self, now: u64, event: Event) {
        match event {
            Event::Odometry(false, _) => self.odometry_until = 0,
            Event::Odometry(true, place) => {
                self.odometry_until = now + 500;
                if self.place.replace(place).is_some_and(|last| last != place) {
                    self.jump_until = now + 1000;
                    self.cut_short();
                }
            }
            Event::Scan(None) => self.scan_until = 0,
            Event::Scan(Some(walled_in)) => (self.scan_until, self.is_walled_in) = (now + 500, walled_in),
            Event::Battery(charge) => (self.battery_until, self.charge) = (now + 3000, charge),
            Event::Clock => self.clock_until = now + 300,
            Event::Estop(pressed) => {
                (self.is_pressed, self.estop_latch) = (pressed, self.estop_latch || pressed)
            }
            Event::Teleop(Velocity::ZERO) => self.stick_until = 0,
            Event::Teleop(stick) => (self.stick_until, self.stick) = (now + 250, stick),
            Event::Rival(exists) => self.has_rival = exists,
            Event::Lease(lease) => self.hear_lease(now, lease),
            Event::Answer { motion: id, approved, whole_task } => self.hear_answer(id, approved, whole_task),
            Event::Crash => {
                let Self { estop_latch, critical_latch, lost_latch, .. } = *self;
                let fresh = Self { boot: self.boot + 1, ..Self::new(self.require_approval) };
                *self = Self { estop_latch, critical_latch, lost_latch, needs_answer: true, ..fresh };
            }
            Event::Echo | Event::Release => {}
        }
    }

    fn hear_answer(&mut self, id: MotionId, approved: bool, whole_task: bool) {
        match self.motion.as_mut().filter(|_| self.latest == Some(id)) {
            Some(motion) if approved && !motion.is_approved => {
                motion.is_approved = true;
                (self.grant, self.needs_answer) = (whole_task.then_some((motion.task, id)), false);
            }
            Some(_) if !approved => self.void(),
            _ if !approved && self.grant.is_some_and(|(_, answered)| answered == id) => self.void(),
            _ => {}
        }
    }

    fn hear_lease(&mut self, now: u64, lease: Lease) {
        let (is_latest, issued) = (self.latest == Some(lease.motion), lease.counter / 1000);
        self.motion.take_if(|_| is_latest && lease.intent == Intent::End);
        let is_repeat =
            self.agent.is_some_and(|(id, sequence)| id == lease.agent_id && sequence >= lease.sequence);
        if lease.boot_id != self.boot || !(issued..=issued + 500).contains(&now) || is_repeat {
            return;
        }
        if self.agent.replace((lease.agent_id, lease.sequence)).is_some_and(|(id, _)| id != lease.agent_id) {
            self.void();
        }
        let (lease_until, velocity) = (issued + 120, Velocity::ZERO);
        match (&mut self.motion, lease.intent) {
            (Some(motion), Intent::Drive(velocity)) if is_latest && motion.is_approved => {
                *motion = Motion { lease_until, velocity, ..*motion }
            }
            (Some(motion), _) if is_latest => *motion = Motion { lease_until, velocity, ..*motion },
            (_, Intent::Ask { needs_approval }) if !is_latest => {
                let is_approved = self.grant.is_some_and(|(task, _)| task == lease.task_id)
                    || !(self.require_approval || needs_approval || self.needs_answer);
                let task = lease.task_id;
                self.latest = Some(lease.motion);
                self.motion = Some(Motion {
                    task,
                    is_approved,
                    lease_until,
                    velocity,
                    has_moved: false,
                    paused_at: None,
                });
            }
            _ => {}
        }
    }

    /// What autonomy must be doing now, or the first condition that it lacks.
    pub fn autonomy(&mut self, now: u64) -> Result<Velocity, &'static str> {
        let is_paused = self.is_paused(now);
        match &mut self.motion {
            _ if self.estop_latch => Err("no e-stop"),
            _ if self.critical_latch => Err("no critical battery"),
            _ if self.lost_latch => Err("no lost battery"),
            None => Err("a live motion"),
            Some(motion) if !motion.is_approved => Err("an approval"),
            Some(motion) if motion.velocity == Velocity::ZERO => Err("a command"),
            Some(motion) if now > motion.lease_until => Err("a lease"),
            _ if now > self.odometry_until => Err("odometry"),
            _ if now > self.scan_until => Err("a scan"),
            _ if now > self.clock_until => Err("a clock"),
            _ if is_paused => Err("no other pause"),
            _ if self.is_walled_in => Err("room"),
            Some(motion) => {
                motion.has_moved = true;
                Ok(motion.velocity)
            }
        }
    }
}
