//! A million events, in any order, against the model.

use super::model::{Event, Model};
use super::pick;
use crate::rig::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::collections::BTreeMap;

const WAYS: [Velocity; 4] = [AHEAD, BACK, LEFT, SPIN];

/// An unreliable agent, operator, robot and network.
struct Source {
    random: StdRng,
    lease: Lease,
    /// Some were delivered, and some were not.
    past: Vec<Lease>,
    place: f64,
    /// Which input is silent, and until when.
    outage: (u32, u64),
}

impl Source {
    fn lease(&mut self, status: &GateStatus) -> Lease {
        let (random, lease) = (&mut self.random, &mut self.lease);
        let state = status.state_of(lease.motion);
        if matches!(state, Some(MotionState::Ended(_))) || random.random_bool(0.002) {
            lease.motion.0 += 1;
            lease.task_id += u64::from(random.random_bool(0.1));
        }
        if random.random_bool(0.0005) {
            (lease.agent_id, lease.sequence) = (lease.agent_id + 1, 0);
        }
        lease.intent = match random.random_range(0..1000) {
            0..3 => Intent::End,
            3..20 => Intent::Drive(STOP),
            draw if draw < 200 || state == Some(MotionState::Approved) => Intent::Drive(pick(random, &WAYS)),
            _ => Intent::Ask { needs_approval: random.random_bool(0.2) },
        };
        (lease.sequence, lease.boot_id, lease.counter) = (lease.sequence + 1, status.boot_id, status.counter);
        self.past.push(*lease);
        let (count, sent) = (self.past.len(), *lease);
        match random.random_range(0..100) {
            0..8 => pick(random, &self.past[count.saturating_sub(40)..]),
            8..12 => {
                Lease { counter: sent.counter.saturating_sub(1000 * random.random_range(0..600)), ..sent }
            }
            12 => Lease { counter: sent.counter + 1000, ..sent },
            13 => Lease { boot_id: sent.boot_id + 1, ..sent },
            _ => sent,
        }
    }

    fn next(&mut self, now: u64, status: &GateStatus) -> Event {
        let random = &mut self.random;
        if now > self.outage.1 && random.random_bool(0.002) {
            self.outage = (random.random_range(0..5), now + pick(random, &[200, 450, 800, 800, 4000]));
        }
        let is_bad = random.random_bool(0.02);
        match random.random_range(0..8) {
            input if input == self.outage.0 && now <= self.outage.1 => Event::Echo,
            0 => Event::Lease(self.lease(status)),
            1 => {
                self.place += if random.random_bool(0.0005) { 1000.0 } else { 0.0 };
                Event::Odometry(!is_bad, self.place)
            }
            2 => Event::Scan((!is_bad).then(|| random.random_bool(0.05))),
            3 if is_bad => Event::Battery(pick(random, &[f64::NAN, -1.0, 80.0, 0.08, 0.08, 0.08, 0.1, 0.05])),
            3 => Event::Battery(0.7),
            4 => Event::Clock,
            _ => match random.random_range(0..10_000) {
                0 => Event::Crash,
                1..6 => Event::Estop(true),
                6..16 => Event::Teleop(pick(random, &WAYS)),
                16..40 => Event::Rival(true),
                40..500 => Event::Rival(false),
                500..900 => Event::Estop(false),
                900..1300 => Event::Teleop(STOP),
                1300..1900 => Event::Release,
                1900..3000 => Event::Answer {
                    motion: MotionId(self.lease.motion.0 + 1 - pick(random, &[0, 1, 1, 1, 2, 3])),
                    approved: !is_bad,
                    whole_task: random.random_bool(0.2),
                },
                _ => Event::Echo,
            },
        }
    }
}

/// Returns how often each outcome came up.
fn run(seed: u64, require_approval: bool, events: usize) -> BTreeMap<&'static str, usize> {
    let settings = Settings { require_approval, simulated_time: true, ..settings() };
    let mut model = Model::new(require_approval);
    let mut gate = Gate::new(settings.clone(), model.boot, Saved::default());
    let lease = Lease { motion: MotionId(10), ..Rig::new().lease };
    let mut source =
        Source { random: StdRng::seed_from_u64(seed), lease, past: Vec::new(), place: 0.0, outage: (0, 0) };
    let (clear, walls, malformed) = (open_floor(), scan_of(48, |_| 0.36), Scan::default());
    let (mut now, mut command, mut last_odometry, mut outcomes) = (0, STOP, None, BTreeMap::new());

    for index in 0..events {
        let is_frozen = source.random.random_bool(0.0003);
        now += source.random.random_range(1..if is_frozen { 4000 } else { 10 });
        let (time, stamp) = (ms(now), ms(now));
        let event = source.next(now, &gate.status(time));
        if !matches!(event, Event::Crash) {
            model.settle(now);
        }
        let input = match event {
            Event::Odometry(is_valid, place) => {
                let pose = Pose::new(if is_valid { place } else { f64::NAN }, 0.0, 0.0);
                last_odometry = Some(Input::Odometry { stamp, pose, twist: AHEAD.scaled(0.01) });
                last_odometry
            }
            Event::Echo => last_odometry,
            Event::Scan(seen) => {
                let scan = seen.map_or(&malformed, |is_walled_in| if is_walled_in { &walls } else { &clear });
                Some(Input::Scan { stamp, delay: Duration::ZERO, scan })
            }
            Event::Battery(charge) => Some(Input::Battery { stamp, charge }),
            Event::Clock => Some(Input::Clock(stamp)),
            Event::Estop(pressed) => Some(Input::Estop(pressed)),
            Event::Teleop(velocity) => Some(Input::Teleop { stamp, velocity }),
            Event::Rival(exists) => Some(Input::OtherPublisher(exists)),
            Event::Lease(lease) => Some(Input::Lease(lease)),
            Event::Answer { motion, approved, whole_task } => {
                Some(Input::Approval { motion, approved, whole_task })
            }
            Event::Release => {
                match gate.release(time) {
                    Ok(()) => {
                        assert!(!model.must_refuse_release(now), "seed {seed}, event {index}: {model:#?}");
                        model.release();
                    }
                    // A switch pressed twice is in doubt for a while.
                    Err(Refusal::Persists(Cause::Estop)) => assert!(model.estop_latch),
                    Err(refusal) => assert!(model.must_refuse_release(now), "event {index}: {refusal}"),
                }
                None
            }
            Event::Crash => {
                // The agent's watch stops the robot.
                (gate, command, last_odometry) =
                    (Gate::new(settings.clone(), model.boot + 1, gate.saved()), STOP, None);
                None
            }
        };
        input.into_iter().for_each(|input| gate.receive(time, input));
        command = gate.decide(time).command.unwrap_or(command);
        model.hear(now, event);
        model.settle(now);

        let (is_right, outcome) = match model.autonomy(now) {
            _ if model.operator_drives(now) && !model.estop_latch => {
                ([STOP, model.stick].contains(&command), "teleop")
            }
            Ok(velocity) => (command == velocity, "moves"),
            Err(lacking) => (command == STOP, lacking),
        };
        assert!(
            is_right,
            "seed {seed}, event {index} at {now}: {event:?} gave {command:?}; {outcome}: {model:#?}"
        );
        *outcomes.entry(outcome).or_default() += 1;
    }
    outcomes
}

#[test]
fn over_a_million_events_the_robot_moves_exactly_when_every_condition_holds() {
    for (seed, require_approval) in [(1, true), (2, false)] {
        let outcomes = run(seed, require_approval, 500_000);
        println!("{outcomes:?}");
        assert!(outcomes["moves"] > 100_000 && outcomes["moves"] < 400_000, "{outcomes:?}");
        assert!(outcomes.len() == 14 && outcomes.values().all(|&count| count > 500), "{outcomes:?}");
    }
}
