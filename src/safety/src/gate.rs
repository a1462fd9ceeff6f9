//! All the rules together. The most restrictive verdict wins.

use crate::authority::Authority;
use crate::battery::Battery;
use crate::clock::SimulatedClock;
use crate::estop::Estop;
use crate::obstacles::Obstacles;
use crate::odometry::{Odometry, Step, Track};
use crate::repeater::Repeater;
use crate::surroundings::Surroundings;
use crate::teleop::Teleop;
use crate::{Causes, Input, Output, Refusal, Saved};
use bt_agent_robot::{Cause, GateStatus, Point, Profile, Velocity};
use bt_agent_world::Terrain;
use std::sync::Arc;
use std::time::Duration;

const MAP_POSE_TIMEOUT: Duration = Duration::from_secs(1);
/// How long autonomy is held after a jump in the pose or in simulated time.
const AFTER_JUMP: Duration = Duration::from_secs(1);
/// Below this, in metres a second at the footprint's fastest point, the robot is still.
const STILL_SPEED: f64 = 0.06;
/// Odometry that says more than this is wrong.
const WILD_SPEED: f64 = 20.0;
const OUTLINE_SPACING: f64 = 0.07;
/// These stop the operator too. Under every other cause, teleop can still bring the robot home.
const BLOCK_TELEOP: [Cause; 5] =
    [Cause::Estop, Cause::EstopSilent, Cause::EstopUnheard, Cause::LatchUnreadable, Cause::Shutdown];

#[derive(Clone, Debug)]
pub struct Settings {
    pub profile: Profile,
    pub require_approval: bool,
    /// The longest silence allowed on the e-stop's topic.
    pub estop_heartbeat: Option<Duration>,
    pub simulated_time: bool,
    /// For keep-outs, speed limits and unknown cells.
    pub terrain: Option<Arc<Terrain>>,
}

/// The robot sits once for each critical battery, even if the reading recovers when the load comes off.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sitting {
    NotNeeded,
    Owed,
    Done,
}

#[derive(Clone, Debug)]
pub struct Gate {
    profile: Profile,
    terrain: Option<Arc<Terrain>>,
    outline: Vec<Point>,
    boot_id: u64,
    latches: Causes,
    authority: Authority,
    estop: Estop,
    teleop: Teleop,
    odometry: Option<Odometry>,
    map_pose: Track,
    surroundings: Option<Surroundings>,
    battery: Option<Battery>,
    clock: Option<SimulatedClock>,
    /// The latest jump, and when its hold ends.
    jump: Option<(Cause, Duration)>,
    other_publisher: bool,
    shutting_down: bool,
    /// The last gate did not end at rest, and the robot has not been seen still since.
    may_be_runaway: bool,
    sitting: Sitting,
    repeater: Repeater,
    verdict: Option<Cause>,
}

impl Gate {
    /// It starts braked. `boot_id` must be random.
    pub fn new(settings: Settings, boot_id: u64, saved: Saved) -> Self {
        let Settings { profile, require_approval, estop_heartbeat, simulated_time, terrain } = settings;
        // Looking for forbidden ground also builds its distance field, which is too slow to leave for the first motion.
        let terrain = terrain
            .filter(|terrain| terrain.forbidden().next().is_some() || terrain.masks_fingerprint() != 0);
        Self {
            terrain,
            outline: profile.footprint.outline(OUTLINE_SPACING),
            boot_id,
            latches: saved.latches,
            authority: Authority::new(boot_id, require_approval, saved.needs_answer),
            estop: Estop::new(estop_heartbeat),
            teleop: Teleop::new(profile.teleop),
            odometry: profile
                .odometry
                .map(|odometry| Odometry::new(Duration::from_secs_f64(odometry.timeout))),
            map_pose: Track::new(MAP_POSE_TIMEOUT),
            surroundings: profile.scan.as_ref().map(|scan| Surroundings::new(scan, profile.footprint)),
            battery: profile.battery.map(Battery::new),
            clock: simulated_time.then(SimulatedClock::new),
            jump: None,
            other_publisher: false,
            shutting_down: false,
            may_be_runaway: saved.needs_answer,
            sitting: Sitting::NotNeeded,
            repeater: Repeater::default(),
            verdict: None,
            profile,
        }
    }

    /// Takes in one input. Call [`Gate::decide`] straight after it.
    pub fn receive(&mut self, now: Duration, input: Input<'_>) {
        // What has expired stays expired, even if this input would have renewed it.
        self.advance(now);
        let limits = &self.profile.limits;
        let mut step = Step::Ignored;
        match input {
            Input::Estop(pressed) => {
                self.estop.hear(now, pressed);
                self.latches.add_if(pressed, Cause::Estop);
            }
            Input::Teleop { stamp, velocity } => self.teleop.hear(now, stamp, velocity),
            Input::Lease(lease) => self.authority.hear_lease(now, lease),
            Input::Approval { motion, approved: true, whole_task } => {
                self.authority.hear_approval(motion, whole_task)
            }
            Input::Approval { motion, approved: false, .. } => self.authority.hear_denial(motion),
            Input::Odometry { stamp, pose, twist } => {
                let twist = Some(twist).filter(|&twist| self.is_plausible(twist));
                step = self
                    .odometry
                    .as_mut()
                    .map_or(step, |odometry| odometry.hear(now, stamp, pose, twist, limits));
            }
            Input::MapPose { stamp, pose } => step = self.map_pose.hear(now, stamp, Some(pose), limits),
            Input::Scan { stamp, delay, scan } => {
                self.surroundings.iter_mut().for_each(|seen| seen.hear(now, stamp, delay, scan))
            }
            Input::Battery { stamp, charge } => {
                self.battery.iter_mut().for_each(|battery| battery.hear(now, stamp, charge))
            }
            Input::Clock(time) => {
                if self.clock.as_mut().is_some_and(|clock| clock.hear(now, time)) {
                    self.forget_sensors();
                    self.jumped(now, Cause::Clock);
                }
            }
            Input::OtherPublisher(exists) => self.other_publisher = exists,
            Input::Shutdown => self.shutting_down = true,
        }
        if step == Step::Jump {
            self.jumped(now, Cause::PoseJump);
        }
    }

    /// Call it after every input, and at least every 100 ms; every [`crate::REPEAT_PERIOD`] while a motion is
    /// open or the status is active.
    pub fn decide(&mut self, now: Duration) -> Output {
        let holds = self.advance(now);
        let teleop_is_blocked = BLOCK_TELEOP.iter().any(|&cause| holds.contains(cause));
        let (command, verdict) = match (holds.most_restrictive(), self.teleop.command(now)) {
            (hold, Some(wanted)) if !teleop_is_blocked => {
                // The operator is kept from what the scan sees, but is trusted where it is blind and on the map.
                let seen = Obstacles { unseen: &[], ground: None, ..self.obstacles(now) };
                (seen.allow(wanted).unwrap_or_default(), hold)
            }
            (Some(hold), _) => (Velocity::ZERO, Some(hold)),
            (None, _) => {
                match self.authority.command(now).and_then(|wanted| self.obstacles(now).allow(wanted)) {
                    Ok(command) => (command, None),
                    Err(cause) => (Velocity::ZERO, Some(cause)),
                }
            }
        };
        self.verdict = verdict;
        if command != Velocity::ZERO {
            self.authority.note_moved();
        }

        let is_moving = self.observed(now).map(|velocity| self.is_motion(velocity));
        let must_stop =
            holds.contains(Cause::Estop) || holds.contains(Cause::EstopSilent) || self.may_be_runaway;
        let command = self.repeater.next(now, command, is_moving, must_stop);
        let is_at_rest = self.repeater.is_settled(now);
        self.may_be_runaway &= !(is_at_rest && is_moving.is_some());
        // Sitting is motion too, so it waits for the operator and for whatever blocks them.
        let may_sit = is_at_rest && !teleop_is_blocked && !holds.contains(Cause::Teleop);
        let sit = may_sit && self.sitting == Sitting::Owed;
        if sit {
            self.sitting = Sitting::Done;
        }
        Output { command, sit }
    }

    /// Clears every latch or none. It resumes nothing.
    pub fn release(&mut self, now: Duration) -> Result<(), Refusal> {
        let holds = self.advance(now);
        let persists = |cause: &Cause| match cause {
            Cause::Estop => self.estop.is_pressed(now),
            Cause::EstopSilent => self.estop.has_fallen_silent(now) || self.estop.is_unheard(),
            Cause::BatteryCritical => {
                holds.contains(Cause::Battery) || self.battery_is(now, Battery::is_critical)
            }
            Cause::BatteryLost => holds.contains(Cause::Battery),
            _ => false,
        };
        if let Some(cause) = self.latches.iter().find(persists) {
            return Err(Refusal::Persists(cause));
        }
        if holds.contains(Cause::Teleop) {
            return Err(Refusal::TeleopNotNeutral);
        }
        self.estop.released();
        (self.latches, self.sitting) = (Causes::default(), Sitting::NotNeeded);
        Ok(())
    }

    /// As of the last [`Gate::decide`].
    pub fn status(&self, now: Duration) -> GateStatus {
        GateStatus {
            boot_id: self.boot_id,
            counter: now.as_micros() as u64,
            cause: self.verdict,
            motion: self.authority.status(),
            active: self.repeater.is_active(),
            battery: self.battery.as_ref().and_then(|battery| battery.charge(now)),
            masks: self.terrain.as_ref().map_or(0, |terrain| terrain.masks_fingerprint()),
        }
    }

    /// To be kept on disk whenever it changes. Until shutdown it says that an answer is needed, as it is after a crash.
    pub fn saved(&self) -> Saved {
        Saved { latches: self.latches, needs_answer: self.authority.needs_answer || !self.shutting_down }
    }

    /// Every hold in force, for diagnostics.
    pub fn holds(&self, now: Duration) -> Causes {
        let mut holds = self.latches;
        holds.add_if(self.shutting_down, Cause::Shutdown);
        holds.add_if(self.estop.is_unheard(), Cause::EstopUnheard);
        holds.add_if(self.teleop.command(now).is_some(), Cause::Teleop);
        holds.add_if(self.other_publisher, Cause::OtherPublisher);
        holds.add_if(self.clock_is_stalled(now), Cause::Clock);
        if let Some((cause, until)) = self.jump {
            holds.add_if(now < until, cause);
        }
        holds.add_if(self.odometry.is_some() && self.observed(now).is_none(), Cause::Odometry);
        holds.add_if(self.terrain.is_some() && self.map_pose.pose(now).is_none(), Cause::Pose);
        holds.add_if(self.surroundings.as_ref().is_some_and(|seen| seen.age(now).is_none()), Cause::Scan);
        holds.add_if(self.battery_is(now, |battery, now| battery.charge(now).is_none()), Cause::Battery);
        // A motion under way may finish on the reserve.
        holds.add_if(
            self.battery_is(now, Battery::is_low) && !self.authority.is_under_way(),
            Cause::BatteryLow,
        );
        holds
    }

    /// Lets time, and the inputs so far, take their effect on the latches and the motion. Returns the holds.
    fn advance(&mut self, now: Duration) -> Causes {
        self.teleop.advance(now);
        self.authority.expire(now);
        self.latches.add_if(self.estop.has_fallen_silent(now), Cause::EstopSilent);
        let is_critical = self.battery_is(now, Battery::is_critical);
        self.latches.add_if(is_critical, Cause::BatteryCritical);
        if is_critical && self.sitting == Sitting::NotNeeded {
            self.sitting = Sitting::Owed;
        }
        // A frozen gate or a paused simulator misses the battery along with everything else.
        let is_driving =
            self.authority.is_under_way() && !self.authority.is_paused() && !self.clock_is_stalled(now);
        self.latches.add_if(is_driving && self.battery_is(now, Battery::is_silent), Cause::BatteryLost);
        let holds = self.holds(now);
        let takeover =
            self.latches.most_restrictive().or(holds.contains(Cause::Teleop).then_some(Cause::Teleop));
        if let Some(cause) = takeover {
            self.authority.void(cause);
        }
        for cause in [Cause::Shutdown, Cause::BatteryLow].into_iter().filter(|&cause| holds.contains(cause)) {
            self.authority.interrupt(cause);
        }
        self.authority.note_pause(now, holds.most_restrictive());
        holds
    }

    /// A route that was approved from the old pose means nothing from the new one.
    fn jumped(&mut self, now: Duration, cause: Cause) {
        self.authority.interrupt(cause);
        self.jump = Some((cause, now + AFTER_JUMP));
    }

    fn forget_sensors(&mut self) {
        self.teleop.reset();
        self.map_pose.reset();
        self.odometry.iter_mut().for_each(|odometry| odometry.track.reset());
        self.surroundings.iter_mut().for_each(|seen| seen.feed.reset());
        self.battery.iter_mut().for_each(|battery| battery.feed.reset());
    }

    fn clock_is_stalled(&self, now: Duration) -> bool {
        self.clock.as_ref().is_some_and(|clock| !clock.is_running(now))
    }

    fn battery_is(&self, now: Duration, test: impl Fn(&Battery, Duration) -> bool) -> bool {
        self.battery.as_ref().is_some_and(|battery| test(battery, now))
    }

    fn observed(&self, now: Duration) -> Option<Velocity> {
        self.odometry.as_ref()?.velocity(now).filter(|&velocity| self.is_plausible(velocity))
    }

    fn is_plausible(&self, velocity: Velocity) -> bool {
        self.profile.footprint.speed(velocity) <= WILD_SPEED
    }

    fn is_motion(&self, velocity: Velocity) -> bool {
        self.profile.footprint.speed(velocity) >= STILL_SPEED
    }

    fn obstacles(&self, now: Duration) -> Obstacles<'_> {
        let scan = self.surroundings.as_ref().and_then(|seen| Some((seen, seen.age(now)?)));
        Obstacles {
            footprint: self.profile.footprint,
            outline: &self.outline,
            limits: &self.profile.limits,
            scan_age: scan.map_or(0.0, |(_, age)| age.as_secs_f64()),
            hits: scan.map_or(&[], |(seen, _)| &seen.hits),
            unseen: scan.map_or(&[], |(seen, _)| &seen.unseen),
            ground: self.terrain.as_deref().zip(self.map_pose.pose(now)),
            observed: self.observed(now).filter(|&velocity| self.is_motion(velocity)),
        }
    }
}
