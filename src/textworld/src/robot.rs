//! The text world as a robot: the real gate between the agent and the body, on a virtual clock.

use crate::{Deed, Disc, Fault, FaultPlan, Lidar, World};
use bt_agent_robot::*;
use bt_agent_safety::{Gate, Input, Saved, Settings};
use bt_agent_world::{Scene, VIEW_DISTANCE};
use std::sync::Arc;
use std::time::Duration;

/// The longest that a lease allows. Outcomes are the same as at a real robot's 10 ms.
const STEP: Duration = Duration::from_millis(100);
/// The scanner and the battery report at 5 Hz, as many real ones do.
const SLOW_SENSOR_PERIOD: Duration = Duration::from_millis(200);
const BEAMS: usize = 72;
/// Beyond all that the gate and a replan look at closely.
const SCAN_RANGE: f32 = 1.6;
const ARRIVAL_TOLERANCE: f64 = 0.4;
/// How far from its target a robot that fell short is left, if the route was long enough.
const SHORTFALL: f64 = 3.6;
const CRAWL: f64 = 0.015;
const WRONG_LABELS: [&str; 2] = ["bottle", "box"];

pub struct TextRobot {
    pub world: World,
    pub faults: FaultPlan,
    /// How the simulated operator answers.
    pub approves: bool,
    pub step: Duration,
    gate: Gate,
    lidar: Lidar,
    now: Duration,
    slow_sensors_due: Duration,
    /// The last that the gate published.
    command: Velocity,
    call: ActiveCall,
}

#[derive(Default)]
struct ActiveCall {
    is_navigation: bool,
    target: Option<usize>,
    fault: Option<Fault>,
    /// Where the robot would be left by falling short.
    short_pose: Pose,
}

impl TextRobot {
    pub fn new(scene: Arc<Scene>, start: Pose, profile: &Profile) -> Result<Self, String> {
        let terrain = Some(scene.terrain.clone());
        let settings = Settings {
            profile: profile.clone(),
            require_approval: true,
            estop_heartbeat: None,
            simulated_time: false,
            terrain,
        };
        let mut robot = Self {
            world: World::new(scene, start, profile)?,
            faults: FaultPlan::new(&[], 0),
            approves: true,
            step: STEP,
            gate: Gate::new(settings, 1, Saved::default()),
            lidar: Lidar::new(BEAMS, SCAN_RANGE),
            now: Duration::ZERO,
            slow_sensors_due: Duration::ZERO,
            command: Velocity::ZERO,
            call: ActiveCall::default(),
        };
        robot.publish_sensors();
        robot.gate.decide(robot.now);
        Ok(robot)
    }

    /// For what comes from outside the world, such as an e-stop.
    pub fn tell_gate(&mut self, input: Input<'_>) {
        self.gate.receive(self.now, input);
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    fn publish_sensors(&mut self) {
        let (now, World { pose, velocity, battery, .. }) = (self.now, &self.world);
        self.gate.receive(now, Input::Odometry { stamp: now, pose: *pose, twist: *velocity });
        self.gate.receive(now, Input::MapPose { stamp: now, pose: *pose });
        if now >= self.slow_sensors_due {
            self.slow_sensors_due = now + SLOW_SENSOR_PERIOD;
            self.gate.receive(now, Input::Battery { stamp: now, charge: *battery });
            let scan = self.lidar.measure(&self.world);
            self.gate.receive(now, Input::Scan { stamp: now, delay: Duration::ZERO, scan });
        }
    }

    fn target_distance(&self) -> f64 {
        self.call.target.map_or(0.0, |target| {
            self.world.scene().objects[target].point().distance(self.world.pose.position)
        })
    }

    fn fall_short(&mut self) {
        (self.world.pose, self.world.velocity) = (self.call.short_pose, Velocity::ZERO);
    }

    /// What the body does with the gate's command, given the call's fault.
    fn disturb(&mut self, command: Velocity) -> Velocity {
        match self.call.fault {
            Some(Fault::Timeout) => {
                return Velocity { forward: command.forward.clamp(-CRAWL, CRAWL), ..command };
            }
            Some(Fault::ShortArrival | Fault::FalseSuccess) if self.target_distance() > SHORTFALL => {
                self.call.short_pose = self.world.pose
            }
            Some(Fault::BlockedRoute) if command.forward > 0.3 => {
                let ahead = self.world.pose.to_parent(Point::new(1.0, 0.0));
                if self.world.obstacles.iter().all(|disc| disc.centre.distance(ahead) > 0.7) {
                    self.world.obstacles.push(Disc { centre: ahead, radius: 0.3 });
                }
            }
            _ => {}
        }
        command
    }
}

impl Pacer for TextRobot {
    fn wait_for_tick(&mut self) {
        self.command = self.gate.decide(self.now).command.unwrap_or(self.command);
        let command = self.disturb(self.command);
        self.world.step(command, self.step);
        self.now += self.step;
        self.publish_sensors();
    }

    fn workers(&self) -> Workers {
        Workers::Inline
    }
}

impl Sensors for TextRobot {
    fn snapshot(&mut self) -> Snapshot {
        let at = self.now;
        Snapshot {
            now: at,
            pose: Some(Received { at, value: self.world.pose }),
            gate: Some(Received { at, value: self.gate.status(at) }),
        }
    }

    fn obstacles(&mut self) -> Vec<Point> {
        self.lidar.latest().hits().collect()
    }
}

impl Base for TextRobot {
    fn send(&mut self, lease: &Lease) {
        self.tell_gate(Input::Lease(*lease));
        if lease.intent == Intent::End && self.call.fault == Some(Fault::ShortArrival) {
            self.fall_short();
        }
    }
}

impl Operator for TextRobot {
    fn ask(&mut self, request: &ApprovalRequest) {
        self.tell_gate(Input::Approval { motion: request.id, approved: self.approves, whole_task: false });
    }

    fn withdraw(&mut self) {}
}

impl Detector for TextRobot {
    fn look(&mut self) -> Result<Option<Received<Vec<Detection>>>, String> {
        let (scene, mut frame) = (self.world.scene(), self.world.detections());
        let index = |detection: &Detection| detection.id.as_deref().and_then(|id| scene.index_of(id));
        let is_unmapped =
            |detection: &Detection| index(detection).is_some_and(|index| !scene.objects[index].mapped);
        match self.call.fault {
            Some(Fault::Timeout) => return Ok(None),
            Some(Fault::MissedDetection) => {
                frame.retain(|detection| !is_unmapped(detection) && index(detection) != self.call.target)
            }
            Some(Fault::MislabelledDetection) => {
                frame.iter_mut().filter(|detection| is_unmapped(detection)).for_each(|detection| {
                    detection.label =
                        WRONG_LABELS[usize::from(detection.label.ends_with(WRONG_LABELS[0]))].into();
                    detection.id = None;
                })
            }
            Some(Fault::NoEffect) => {
                frame.iter_mut().filter(|detection| index(detection) == self.call.target).for_each(|panel| {
                    panel.state = Some(Detection::RELEASED.into());
                })
            }
            _ => {}
        }
        Ok(Some(Received { at: self.now, value: frame }))
    }
}

impl Archive for TextRobot {
    fn store(&mut self, evidence: Evidence) -> Job<Result<(), String>> {
        let objects = &mut self.world.objects;
        let deed = match (evidence, self.call.fault) {
            (Evidence::Report { text }, _) => Some(Deed::Report(text)),
            (_, Some(Fault::SpoiledCapture)) => {
                return Workers::Inline.start(|_| Err("the picture is blurred".into()));
            }
            (_, Some(Fault::FalseSuccess)) => None,
            (Evidence::Capture(capture), _) => (capture.detection.id)
                .filter(|id| {
                    objects
                        .scene
                        .index_of(id)
                        .is_some_and(|index| objects.is_visible(index, self.world.pose.position))
                })
                .map(Deed::Capture),
        };
        objects.record.extend(deed);
        Workers::Inline.start(|_| Ok(()))
    }

    fn skill_started(&mut self, skill: &str, target: Option<&str>) {
        let (target, fault) =
            (target.and_then(|id| self.world.scene().index_of(id)), self.faults.draw(skill));
        self.world.panels_are_disconnected = matches!(fault, Some(Fault::NoEffect | Fault::FalseSuccess));
        self.call =
            ActiveCall { is_navigation: skill == "navigate", target, fault, short_pose: self.world.pose };
    }

    fn skill_ended(&mut self, succeeded: bool) {
        match self.call.fault {
            Some(Fault::FalseSuccess) if self.call.is_navigation && succeeded => self.fall_short(),
            Some(Fault::BlockedRoute) => self.world.obstacles.clear(),
            _ => {}
        }
        if let Some(target) = self.call.target.filter(|_| self.call.is_navigation && succeeded) {
            let (scene, place) = (self.world.scene(), self.world.pose.position);
            let object = &scene.objects[target];
            if self.target_distance() <= VIEW_DISTANCE + ARRIVAL_TOLERANCE
                && scene.terrain.in_sight(place, object.point())
            {
                let visit = Deed::Visit(object.id.clone());
                self.world.objects.record.push(visit);
            }
        }
        self.call = ActiveCall::default();
    }
}
