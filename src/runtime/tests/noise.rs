//! The planner, the steering and the gate together: noise in the sensors is no reason to stop.
#![allow(clippy::unwrap_used)]

mod common;

use bt_agent_robot::*;
use bt_agent_runtime::Agent;
use bt_agent_safety::Input;
use bt_agent_skills::{Library, Settings};
use bt_agent_textworld::{Lidar, TextRobot};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);
/// The gate then takes the text robot's own perfect readings for old ones.
const AHEAD: Duration = Duration::from_secs(1);

struct NoisyRobot {
    perfect: TextRobot,
    lidar: Lidar,
    random: StdRng,
    pose: Pose,
    ticks: u64,
    stops: Vec<String>,
    was_stopped: bool,
}

impl NoisyRobot {
    fn blur(&mut self, value: f64, deviation: f64) -> f64 {
        let [radius, angle]: [f64; 2] = self.random.random();
        value + deviation * (-2.0 * (1.0 - radius).ln()).sqrt() * (std::f64::consts::TAU * angle).cos()
    }

    fn publish_odometry(&mut self, stamp: Duration) {
        let Velocity { forward, sideways, turn } = self.perfect.world.velocity;
        let [forward, sideways, turn] = [forward, sideways, turn].map(|part| self.blur(part, 0.01));
        let pose = <[f64; 3]>::from(self.perfect.world.pose).map(|part| self.blur(part, 0.005)).into();
        self.perfect.tell_gate(Input::Odometry { stamp, pose, twist: Velocity { forward, sideways, turn } });
        self.perfect.tell_gate(Input::MapPose { stamp, pose });
        self.pose = pose;
    }

    fn publish_scan(&mut self, stamp: Duration) {
        let mut scan = self.lidar.measure(&self.perfect.world).clone();
        scan.ranges.iter_mut().for_each(|range| *range = self.blur((*range).into(), 0.02) as f32);
        self.perfect.tell_gate(Input::Scan { stamp, delay: Duration::ZERO, scan: &scan });
    }
}

impl Pacer for NoisyRobot {
    fn wait_for_tick(&mut self) {
        self.perfect.wait_for_tick();
        let stamp = self.perfect.now() + AHEAD;
        if self.ticks.is_multiple_of(2) {
            self.publish_odometry(stamp);
        }
        if self.ticks.is_multiple_of(10) {
            self.publish_scan(stamp);
        }
        self.ticks += 1;
        let cause =
            self.perfect.snapshot().gate.unwrap().value.cause.filter(|&cause| cause != Cause::Approval);
        if !std::mem::replace(&mut self.was_stopped, cause.is_some()) {
            let world = &self.perfect.world;
            self.stops.extend(
                cause.map(|cause| format!("{cause:?} at {:.2?}, {:.2?}", world.pose, world.velocity)),
            );
        }
    }

    fn workers(&self) -> Workers {
        Workers::Inline
    }
}

impl Sensors for NoisyRobot {
    fn snapshot(&mut self) -> Snapshot {
        Snapshot {
            pose: Some(Received { at: self.perfect.now(), value: self.pose }),
            ..self.perfect.snapshot()
        }
    }

    fn obstacles(&mut self) -> Vec<Point> {
        self.perfect.obstacles()
    }
}

impl Base for NoisyRobot {
    fn send(&mut self, lease: &Lease) {
        self.perfect.send(lease);
    }
}

impl Operator for NoisyRobot {
    fn ask(&mut self, request: &ApprovalRequest) {
        self.perfect.ask(request);
    }

    fn withdraw(&mut self) {}
}

impl Detector for NoisyRobot {
    fn look(&mut self) -> Result<Option<Received<Vec<Detection>>>, String> {
        self.perfect.look()
    }
}

impl Archive for NoisyRobot {
    fn store(&mut self, evidence: Evidence) -> Job<Result<(), String>> {
        self.perfect.store(evidence)
    }
}

#[test]
fn an_hour_of_patrol_on_noisy_sensors_sees_no_stop() {
    let (scene, settings) = (common::workshop(), Settings::default());
    let mut perfect = TextRobot::new(scene.clone(), scene.start, &settings.profile).unwrap();
    perfect.step = TICK;
    let robot = NoisyRobot {
        perfect,
        lidar: Lidar::new(360, 2.5),
        random: StdRng::seed_from_u64(0),
        pose: scene.start,
        ticks: 0,
        stops: Vec::new(),
        was_stopped: false,
    };
    let mut agent = Agent::new(Box::new(robot), &scene, Library::inspection(), settings, 0);
    let known: Vec<_> = scene.objects.iter().filter(|object| object.mapped).collect();
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..250 {
        let target = &known[random.random_range(..known.len())].id;
        let result = common::run(&mut agent, &format!("navigate({target})"));
        assert_eq!(common::codes(&result), ["ok"], "{target}");
        agent.robot::<NoisyRobot>().unwrap().perfect.world.battery = 0.9;
    }
    let robot = agent.robot::<NoisyRobot>().unwrap();
    assert!(robot.stops.is_empty(), "in {:?}:\n{}", robot.perfect.now(), robot.stops.join("\n"));
}
