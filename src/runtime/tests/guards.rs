//! What happens in mid-skill, on a robot that records its leases and can be disturbed at a given tick.
#![allow(clippy::unwrap_used)]

mod common;

use bt_agent_model::Script;
use bt_agent_robot::*;
use bt_agent_runtime::{Agent, Cancel, Library, ModelActor, Outcome, Settings, TaskResult};
use bt_agent_safety::Input;
use bt_agent_textworld::TextRobot;
use common::{calls, codes, workshop};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);
/// Just before a battery reading is due.
const DISTURBED_AT: Duration = Duration::from_millis(2990);

type Change<T> = fn(&mut T);

struct Rig {
    robot: TextRobot,
    leases: Vec<(Duration, Intent)>,
    requests: Vec<Option<ApprovalRequest>>,
    cancel: Cancel,
    frozen_pose: Option<Received<Pose>>,
    disturb: Change<Rig>,
}

impl Pacer for Rig {
    fn wait_for_tick(&mut self) {
        self.robot.wait_for_tick();
        if self.robot.now() == DISTURBED_AT {
            (self.disturb)(self);
        }
    }
    fn workers(&self) -> Workers {
        Workers::Inline
    }
}

impl Sensors for Rig {
    fn snapshot(&mut self) -> Snapshot {
        let snapshot = self.robot.snapshot();
        Snapshot { pose: self.frozen_pose.or(snapshot.pose), ..snapshot }
    }
    fn obstacles(&mut self) -> Vec<Point> {
        self.robot.obstacles()
    }
}

impl Base for Rig {
    fn send(&mut self, lease: &Lease) {
        self.leases.push((self.robot.now(), lease.intent));
        self.robot.send(lease);
    }
}

impl Operator for Rig {
    fn ask(&mut self, request: &ApprovalRequest) {
        self.requests.push(Some(request.clone()));
        self.robot.ask(request);
    }
    fn withdraw(&mut self) {
        self.requests.push(None);
    }
}

impl Detector for Rig {
    fn look(&mut self) -> Result<Option<Received<Vec<Detection>>>, String> {
        self.robot.look()
    }
}

impl Archive for Rig {
    fn store(&mut self, evidence: Evidence) -> Job<Result<(), String>> {
        self.robot.store(evidence)
    }
}

fn walk(settings: Settings, disturb: Change<Rig>, check: impl FnOnce(TaskResult, &Rig)) {
    let (scene, cancel) = (workshop(), Cancel::default());
    let mut robot = TextRobot::new(scene.clone(), scene.start, &settings.profile).unwrap();
    robot.step = TICK;
    let rig = Rig {
        robot,
        leases: Vec::new(),
        requests: Vec::new(),
        cancel: cancel.clone(),
        frozen_pose: None,
        disturb,
    };
    let mut agent = Agent::new(Box::new(rig), &scene, Library::inspection(), settings, 7);
    let script = Script::new(calls(r#"navigate(rack_1); report("after"); finish(done)"#));
    let result = agent.run_task(&mut ModelActor(Box::new(script)), "walk", &cancel, &mut |_| {});
    check(result, agent.robot().unwrap());
}

#[test]
fn a_walk_is_approved_once_and_keeps_to_the_limits() {
    walk(
        Settings::default(),
        |_| {},
        |result, rig| {
            assert_eq!(codes(&result), ["ok", "ok"]);
            let [Some(request), None] = &rig.requests[..] else { panic!("{:?}", rig.requests) };
            assert!(
                request.summary.starts_with("navigate rack_1 (rack): a route of ")
                    && request.summary.ends_with(" m")
            );
            let velocity = |(_, intent): &(Duration, Intent)| {
                if let Intent::Drive(velocity) = intent { *velocity } else { Velocity::ZERO }
            };
            let (velocities, limits) =
                (rig.leases.iter().map(velocity).collect::<Vec<_>>(), Profile::generic().limits);
            assert!(velocities.iter().any(|velocity| velocity.forward > 0.9 * limits.speed));
            for pair in velocities.windows(2) {
                assert!(pair[0].forward.abs() <= limits.speed && pair[0].turn.abs() <= limits.turn_rate);
                assert!(
                    (pair[1].forward - pair[0].forward).abs()
                        <= limits.acceleration * TICK.as_secs_f64() + 1e-9
                );
                assert!(
                    (pair[1].turn - pair[0].turn).abs()
                        <= limits.turn_acceleration * TICK.as_secs_f64() + 1e-9
                );
            }
        },
    );
}

#[test]
fn a_guard_ends_the_motion_within_a_tick_and_the_actor_lives_on() {
    let disturbances: [(&str, Change<Rig>); 5] = [
        ("estop", |rig| rig.robot.tell_gate(Input::Estop(true))),
        ("operator_override", |rig| {
            rig.robot
                .tell_gate(Input::Teleop { stamp: Duration::ZERO, velocity: Velocity::new(0.0, 0.0, 0.3) })
        }),
        ("battery_critical", |rig| rig.robot.world.battery = 0.04),
        ("stale_pose", |rig| {
            rig.frozen_pose = Some(Received { at: Duration::ZERO, value: rig.robot.world.pose })
        }),
        ("denied", |rig| {
            let motion = rig.requests[0].as_ref().unwrap().id;
            rig.robot.tell_gate(Input::Approval { motion, approved: false, whole_task: false });
        }),
    ];
    for (code, disturb) in disturbances {
        walk(Settings::default(), disturb, |result, rig| {
            assert_eq!((codes(&result), result.outcome), (vec![code, "ok"], Outcome::Done));
            assert!(
                matches!(rig.leases.last(), Some((at, Intent::End)) if *at <= DISTURBED_AT + TICK),
                "{code}"
            );
        });
    }
}

#[test]
fn cancelling_ends_the_motion_and_the_task() {
    walk(
        Settings::default(),
        |rig| rig.cancel.cancel(),
        |result, rig| {
            assert_eq!((codes(&result), result.outcome), (vec!["cancelled"], Outcome::Cancelled));
            assert_eq!(rig.leases.last(), Some(&(DISTURBED_AT, Intent::End)));
        },
    );
}

#[test]
fn a_time_out_is_an_ordinary_failure() {
    walk(
        Settings { skill_timeout: Duration::from_secs(2), ..Settings::default() },
        |_| {},
        |result, rig| {
            assert_eq!(codes(&result), ["timeout", "ok"]);
            assert_eq!(rig.leases.last().unwrap().1, Intent::End);
        },
    );
}

#[test]
fn a_denial_or_a_low_battery_keeps_the_robot_where_it_is() {
    let setups: [(&str, Change<TextRobot>); 2] =
        [("denied", |robot| robot.approves = false), ("battery_low", |robot| robot.world.battery = 0.09)];
    for (code, set_up) in setups {
        let mut agent = common::agent_in(&workshop());
        set_up(common::text_robot(&mut agent));
        assert_eq!(codes(&common::run(&mut agent, "navigate(desk_1); finish(infeasible)")), [code]);
        assert_eq!(common::text_robot(&mut agent).world.pose, Pose::default());
    }
}
