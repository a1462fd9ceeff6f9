//! A gate with healthy sensors and a well-behaved agent, for a test to disturb.

pub use bt_agent_robot::*;
pub use bt_agent_safety::*;
pub use std::f64::consts::{FRAC_PI_2, PI, TAU};
pub use std::time::Duration;

pub const BOOT: u64 = 77;
pub const STOP: Velocity = Velocity::ZERO;
pub const AHEAD: Velocity = Velocity::new(0.5, 0.0, 0.0);
pub const BACK: Velocity = Velocity::new(-0.5, 0.0, 0.0);
pub const LEFT: Velocity = Velocity::new(0.0, 0.3, 0.0);
pub const SPIN: Velocity = Velocity::new(0.0, 0.0, 1.0);
pub const ASK: Intent = Intent::Ask { needs_approval: false };
/// Just past a boundary.
pub const INSTANT: Duration = Duration::from_micros(1);

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// The generic robot, with approval switched off so that a test can see it switched back on.
pub fn settings() -> Settings {
    static PROFILE: std::sync::LazyLock<Profile> = std::sync::LazyLock::new(Profile::generic);
    let profile = PROFILE.clone();
    Settings { profile, require_approval: false, estop_heartbeat: None, simulated_time: false, terrain: None }
}

/// From the robot's centre, all round. No beam lies on a multiple of 15°.
pub fn scan_of(beams: usize, range: impl Fn(f64) -> f32) -> Scan {
    let angle_increment = TAU / beams as f64;
    let angle_min = angle_increment / 2.0 - PI;
    let ranges = (0..beams).map(|beam| range(angle_min + angle_increment * beam as f64)).collect();
    Scan { angle_min, angle_increment, range_min: 0.05, range_max: 10.0, ranges, ..Scan::default() }
}

pub fn open_floor() -> Scan {
    scan_of(24, |_| f32::INFINITY)
}

#[track_caller]
pub fn assert_near(actual: Velocity, expected: Velocity) {
    let error = actual.linear().distance(expected.linear()) + (actual.turn - expected.turn).abs();
    assert!(error < 1e-5, "{actual:?} is not {expected:?}");
}

/// An input that is `None` is silent.
pub struct Rig {
    pub gate: Gate,
    pub now: Duration,
    pub odometry: Option<(Pose, Velocity)>,
    pub map_pose: Option<Pose>,
    pub scan: Option<Scan>,
    pub scan_delay: Duration,
    pub charge: Option<f64>,
    pub estop: Option<bool>,
    pub stick: Option<Velocity>,
    pub clock_runs: bool,
    /// What the senders' clock read when the gate started.
    pub epoch: Duration,
    pub intent: Option<Intent>,
    /// The last that the agent made.
    pub lease: Lease,
    /// The last command published, which a driver goes on obeying.
    pub command: Velocity,
    pub published: Vec<(Duration, Velocity)>,
    pub sits: Vec<Duration>,
}

impl Rig {
    /// It has heard nothing yet.
    pub fn boot(settings: Settings, saved: Saved) -> Self {
        let (motion, intent) = (MotionId(0), ASK);
        Self {
            gate: Gate::new(settings, BOOT, saved),
            now: Duration::ZERO,
            odometry: Some((Pose::default(), STOP)),
            map_pose: Some(Pose::default()),
            scan: Some(open_floor()),
            scan_delay: Duration::ZERO,
            charge: Some(0.9),
            estop: None,
            stick: None,
            clock_runs: true,
            epoch: ms(1_000_000),
            intent: None,
            lease: Lease { agent_id: 1, sequence: 0, boot_id: BOOT, counter: 0, task_id: 1, motion, intent },
            command: STOP,
            published: Vec::new(),
            sits: Vec::new(),
        }
    }

    pub fn with(change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = settings();
        change(&mut settings);
        let mut rig = Self::boot(settings, Saved::default());
        rig.run(ms(100));
        rig
    }

    pub fn new() -> Self {
        Self::with(|_| {})
    }

    /// In mid-motion.
    #[track_caller]
    pub fn moving(mut self) -> Self {
        self.open();
        self.approve();
        assert_eq!(self.drive(AHEAD), AHEAD);
        self
    }

    pub fn stamp(&self) -> Duration {
        self.epoch + self.now
    }

    pub fn decide(&mut self) -> Velocity {
        let output = self.gate.decide(self.now);
        self.published.extend(output.command.map(|command| (self.now, command)));
        self.sits.extend(output.sit.then_some(self.now));
        self.command = output.command.unwrap_or(self.command);
        self.command
    }

    pub fn send(&mut self, input: Input<'_>) -> Velocity {
        self.gate.receive(self.now, input);
        self.decide()
    }

    /// Time passes with no input at all.
    pub fn skip(&mut self, time: Duration) -> Velocity {
        self.now += time;
        self.decide()
    }

    /// Time passes, and then each input that is not silent speaks once.
    pub fn step(&mut self, time: Duration) -> Velocity {
        self.now += time;
        let (stamp, delay) = (self.stamp(), self.scan_delay);
        let lease = self.intent.map(|intent| self.next_lease(intent));
        let inputs = [
            self.clock_runs.then_some(Input::Clock(stamp)),
            self.estop.map(Input::Estop),
            self.odometry.map(|(pose, twist)| Input::Odometry { stamp, pose, twist }),
            self.map_pose.map(|pose| Input::MapPose { stamp, pose }),
            self.scan.as_ref().map(|scan| Input::Scan { stamp, delay, scan }),
            self.charge.map(|charge| Input::Battery { stamp, charge }),
            self.stick.map(|velocity| Input::Teleop { stamp, velocity }),
            lease.map(Input::Lease),
        ];
        inputs.into_iter().flatten().for_each(|input| self.gate.receive(self.now, input));
        self.decide()
    }

    /// In steps of 100 ms at most.
    pub fn run(&mut self, time: Duration) -> Velocity {
        let end = self.now + time;
        while self.now < end {
            self.step(ms(100).min(end - self.now));
        }
        self.command
    }

    pub fn next_lease(&mut self, intent: Intent) -> Lease {
        self.lease =
            Lease { sequence: self.lease.sequence + 1, counter: self.status().counter, intent, ..self.lease };
        self.lease
    }

    /// The agent says this now, and goes on saying it.
    pub fn intend(&mut self, intent: Intent) -> Velocity {
        self.intent = Some(intent);
        let lease = self.next_lease(intent);
        self.send(Input::Lease(lease))
    }

    pub fn drive(&mut self, velocity: Velocity) -> Velocity {
        self.intend(Intent::Drive(velocity))
    }

    /// A new motion.
    pub fn open(&mut self) -> Option<MotionState> {
        self.lease.motion.0 += 1;
        self.intend(ASK);
        self.state()
    }

    pub fn answer(&mut self, motion: MotionId, approved: bool, whole_task: bool) -> Velocity {
        self.send(Input::Approval { motion, approved, whole_task })
    }

    pub fn approve(&mut self) {
        self.answer(self.lease.motion, true, false);
    }

    pub fn teleop(&mut self, velocity: Velocity) -> Velocity {
        self.send(Input::Teleop { stamp: Duration::ZERO, velocity })
    }

    pub fn release(&mut self) -> Result<(), Refusal> {
        let result = self.gate.release(self.now);
        self.decide();
        result
    }

    pub fn status(&self) -> GateStatus {
        self.gate.status(self.now)
    }

    pub fn cause(&self) -> Option<Cause> {
        self.status().cause
    }

    pub fn state(&self) -> Option<MotionState> {
        self.status().state_of(self.lease.motion)
    }

    /// What an approved motion gets when it asks for `wanted`, on the present readings.
    pub fn allowed(&mut self, wanted: Velocity) -> Result<Velocity, Cause> {
        self.step(ms(10));
        self.open();
        self.approve();
        let command = self.drive(wanted);
        self.cause().inspect(|_| assert_eq!(command, STOP)).map_or(Ok(command), Err)
    }

    #[track_caller]
    pub fn assert_stopped(&self, cause: Cause) {
        assert_eq!((self.command, self.cause()), (STOP, Some(cause)));
    }

    /// The motion is dead, and the next moves only after a fresh answer.
    #[track_caller]
    pub fn assert_voided(&mut self, cause: Cause) {
        assert_eq!((self.drive(AHEAD), self.state()), (STOP, Some(MotionState::Ended(cause))));
        assert_eq!((self.open(), self.drive(AHEAD)), (Some(MotionState::Pending), STOP));
        self.approve();
        assert_eq!(self.drive(AHEAD), AHEAD);
    }
}
