//! The gate's one loop. It hears an input, asks the rules and publishes, all on the same thread.

use crate::inputs::{self, Heard};
use crate::latch_file::{Keeper, LatchFile};
use crate::outlet::Outlet;
use crate::pulse::{Pulse, is_busy};
use crate::report::Report;
use crate::rivals::{Rivals, Topics};
use crate::sit::Sit;
use bt_agent_ros::r2r::ServiceRequest;
use bt_agent_ros::r2r::std_srvs::srv::Trigger;
use bt_agent_ros::{DISCOVERY_TIME, Error, Inbox, Needed, Node, Sensed, Senses, Shared, Shutdown};
use bt_agent_safety::{Gate, Input, Settings};
use std::time::{Duration, Instant};

/// How late a lapsed lease or a signal can be noticed while the robot may be moving.
const BUSY_WAIT: Duration = Duration::from_millis(5);
const GRAPH_PERIOD: Duration = Duration::from_millis(200);
const DIAGNOSTICS_PERIOD: Duration = Duration::from_secs(1);
/// On the way out, a stop is repeated until the robot is still, but no longer than this.
const FLUSH_LIMIT: Duration = Duration::from_millis(1500);

pub struct Station {
    gate: Gate,
    started: Instant,
    node: Node,
    inbox: Inbox<Heard>,
    senses: Senses,
    outlet: Outlet,
    pulse: Pulse,
    keeper: Keeper,
    report: Report,
    sit: Option<Sit>,
    topics: Topics,
    rivals: Rivals,
    hears_pulses: bool,
    graph_due: Duration,
    diagnostics_due: Duration,
}

impl Station {
    pub fn new(mut node: Node, parameters: &Shared, settings: Settings) -> Result<Self, Error> {
        let (latch_file, saved) = LatchFile::open(&node.state_dir(parameters)?, 2 * FLUSH_LIMIT)?;
        let gate = Gate::new(settings.clone(), rand::random(), saved);
        let (profile, stamped) = (&settings.profile, parameters.stamped_cmd_vel);
        let needed = Needed { odometry: profile.odometry.is_some(), pose: settings.terrain.is_some() };
        let outlet = Outlet::new(&mut node, stamped, &profile.base_frame)?;
        Ok(Self {
            inbox: inputs::subscribe(&mut node, &settings, stamped)?,
            senses: Senses::new(&mut node, parameters, profile, needed)?,
            pulse: Pulse::new(&mut node, outlet.topic.clone(), stamped)?,
            topics: Topics::resolve(&node)?,
            report: Report::new(&mut node, &profile.name)?,
            sit: profile.sit_service.as_ref().map(|service| Sit::new(&mut node, service)).transpose()?,
            // Last, so that a start that fails does not look like a crash to the next one.
            keeper: latch_file.keep(gate.saved())?,
            rivals: Rivals::default(),
            hears_pulses: false,
            graph_due: Duration::ZERO,
            diagnostics_due: Duration::ZERO,
            started: Instant::now(),
            gate,
            node,
            outlet,
        })
    }

    pub fn run(mut self, shutdown: &Shutdown) {
        while !shutdown.is_requested() {
            self.turn();
        }
        self.receive(Input::Shutdown);
        let deadline = self.now() + FLUSH_LIMIT;
        while self.gate.status(self.now()).active && self.now() < deadline {
            self.turn();
        }
        self.keeper.finish();
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn turn(&mut self) {
        let now = self.now();
        let wait = self.pulse.due.saturating_sub(now);
        self.node.ros.spin_once(if is_busy(&self.gate.status(now)) { wait.min(BUSY_WAIT) } else { wait });

        while let Some(heard) = self.inbox.take() {
            self.hear(heard);
        }
        while let Some(sensed) = self.senses.take(&self.node.clock) {
            self.sense(sensed);
        }
        let now = self.now();
        self.decide(now);
        if let Some(sit) = &mut self.sit {
            sit.poll(now);
        }
        if now >= self.graph_due {
            self.graph_due = now + GRAPH_PERIOD;
            self.look_for_rivals(now);
        }
        if now >= self.diagnostics_due {
            self.diagnostics_due = now + DIAGNOSTICS_PERIOD;
            self.diagnose(now);
        }
    }

    fn hear(&mut self, heard: Heard) {
        match heard {
            Heard::Input(input) => self.receive(input),
            Heard::Release(request) => self.release(request),
            Heard::Pulse { boot_id } if boot_id == self.gate.status(self.now()).boot_id => {}
            Heard::Pulse { .. } => self.rivals.hear_other_gate(self.now()),
            Heard::StrayAnswer(id) => {
                tracing::warn!("an answer is ignored: {id:?} is not the id of a request")
            }
        }
    }

    fn sense(&mut self, sensed: Sensed) {
        match sensed {
            Sensed::Odometry { stamp, pose, velocity } => {
                self.receive(Input::Odometry { stamp, pose, twist: velocity })
            }
            Sensed::Pose { stamp, pose } => self.receive(Input::MapPose { stamp, pose }),
            Sensed::Scan { stamp, scan } => {
                self.receive(Input::Scan {
                    stamp,
                    delay: self.node.clock.now().saturating_sub(stamp),
                    scan: &scan,
                });
            }
            Sensed::Clock(time) => self.receive(Input::Clock(time)),
        }
    }

    fn receive(&mut self, input: Input<'_>) {
        let now = self.now();
        self.gate.receive(now, input);
        self.decide(now);
    }

    /// The command goes first: nothing else may stand between a stop input and the wire.
    fn decide(&mut self, now: Duration) {
        let output = self.gate.decide(now);
        if let Some(command) = output.command {
            self.outlet.send(command);
        }
        let status = self.gate.status(now);
        self.pulse.update(now, status);
        self.keeper.update(self.gate.saved());
        if self.report.verdict(status.cause) {
            self.report.diagnose(self.gate.holds(now));
        }
        match &mut self.sit {
            Some(sit) if output.sit => sit.start(now),
            Some(sit) if status.active => sit.abandon(),
            _ => {}
        }
    }

    fn release(&mut self, request: ServiceRequest<Trigger::Service>) {
        let now = self.now();
        let response = match self.gate.release(now) {
            Ok(()) => {
                Trigger::Response { success: true, message: "released; nothing resumes by itself".to_owned() }
            }
            Err(refusal) => Trigger::Response { success: false, message: refusal.to_string() },
        };
        self.decide(now);
        tracing::info!("gate/release: {}", response.message);
        if let Err(error) = request.respond(response) {
            tracing::warn!("gate/release: the caller did not get the reply: {error}");
        }
    }

    fn look_for_rivals(&mut self, now: Duration) {
        let graph = self.topics.graph(&self.node);
        // Only its pulse tells a second gate from a ghost. A lone gate would just wake itself by listening.
        if graph.gates.len() > 1 && !self.hears_pulses {
            let subscribed = inputs::subscribe_to_pulses(&mut self.node, &mut self.inbox);
            self.hears_pulses = subscribed.is_ok();
            // One that cannot be checked counts as alive.
            subscribed.unwrap_or_else(|_| self.rivals.hear_other_gate(now));
        }
        self.rivals.update(now, &graph);
        self.receive(Input::OtherPublisher(!self.rivals.names.is_empty()));
    }

    fn diagnose(&mut self, now: Duration) {
        if now >= DISCOVERY_TIME {
            let rivals = self
                .rivals
                .names
                .iter()
                .map(|name| format!("{}: {name} publishes on it too", self.outlet.topic));
            let own = rivals.chain(self.outlet.problem()).chain(self.keeper.problem());
            let problems = own.chain(self.inbox.problems(&self.node)).chain(self.senses.problems(&self.node));
            self.report.warnings.update(problems.collect());
        }
        self.report.diagnose(self.gate.holds(now));
    }
}
