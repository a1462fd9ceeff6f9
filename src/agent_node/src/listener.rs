//! Puts the robot's sensors and the gate's pulse on the board.

use crate::board::Board;
use crate::desk::Desk;
use crate::last_resort::LastResort;
use crate::parameters::Perception;
use bt_agent_robot::Profile;
use bt_agent_ros::protocol::{self, PULSE_TOPIC};
use bt_agent_ros::r2r::bt_agent::msg::{Detections, GateStatus};
use bt_agent_ros::{
    DISCOVERY_TIME, Error, Inbox, Needed, Node, SILENCE, Sensed, Senses, Shared, Warnings, convert, qos,
    since_origin,
};
use std::time::Duration;

const WARNINGS_PERIOD: Duration = Duration::from_secs(1);

enum Heard {
    Pulse(GateStatus),
    Detections(Detections),
}

pub struct Listener {
    board: Board,
    inbox: Inbox<Heard>,
    senses: Senses,
    last_resort: LastResort,
    simulated_time: Duration,
    warnings: Warnings,
    warnings_due: Duration,
}

impl Listener {
    pub fn new(
        node: &mut Node,
        parameters: &Shared,
        profile: &Profile,
        perception: Perception,
        board: Board,
    ) -> Result<Self, Error> {
        let mut inbox = Inbox::default();
        inbox.subscribe(node, PULSE_TOPIC, qos::SENSOR, SILENCE, Heard::Pulse)?;
        if perception == Perception::Topic {
            inbox.subscribe(node, "detections", qos::SENSOR, SILENCE, Heard::Detections)?;
        }
        Ok(Self {
            board,
            inbox,
            senses: Senses::new(node, parameters, profile, Needed { odometry: false, pose: true })?,
            last_resort: LastResort::new(&profile.base_frame),
            simulated_time: Duration::ZERO,
            warnings: Warnings::default(),
            warnings_due: DISCOVERY_TIME,
        })
    }

    /// Whether a task would find the robot ready, or waiting longer would not help.
    pub fn has_settled(&self) -> bool {
        let latest = self.board.latest();
        let gate_is_open = latest.gate.latest().is_some_and(|gate| gate.value.hold().is_none());
        gate_is_open && latest.pose.latest().is_some() || self.board.now() > DISCOVERY_TIME
    }

    /// Call it after every spin. The desk's problems are logged with its own.
    pub fn listen(&mut self, node: &mut Node, desk: Option<&Desk>) -> Result<(), Error> {
        let now = self.board.now();
        while let Some(heard) = self.inbox.take() {
            self.hear(node, now, heard)?;
        }
        self.last_resort.watch(now);
        while let Some(sensed) = self.senses.take(&node.clock) {
            self.sense(now, sensed);
        }
        if now >= self.warnings_due {
            self.warnings_due = now + WARNINGS_PERIOD;
            let desk = desk.map_or_else(Vec::new, |desk| desk.problems(node));
            self.warnings.update([self.inbox.problems(node), self.senses.problems(node), desk].concat());
        }
        Ok(())
    }

    fn hear(&mut self, node: &mut Node, now: Duration, heard: Heard) -> Result<(), Error> {
        match heard {
            Heard::Pulse(message) => {
                let news =
                    protocol::status(&message).filter(|&status| self.board.latest().offer_pulse(now, status));
                if let Some(status) = news {
                    self.last_resort.hear(now, &status);
                    self.last_resort.aim(node, message.output_topic, message.output_stamped)?;
                }
            }
            Heard::Detections(message) => {
                let detections = message.detections.into_iter().filter_map(convert::detection).collect();
                self.board.latest().detections.offer_maybe_unstamped(
                    now,
                    since_origin(&message.header.stamp),
                    detections,
                );
            }
        }
        Ok(())
    }

    fn sense(&mut self, now: Duration, sensed: Sensed) {
        let mut latest = self.board.latest();
        match sensed {
            Sensed::Pose { stamp, pose } if pose.is_finite() => {
                latest.pose.offer(now, stamp, pose);
            }
            Sensed::Scan { stamp, scan } if scan.is_well_formed() => {
                latest.scan.offer(now, stamp, scan);
            }
            Sensed::Clock(time) if time < std::mem::replace(&mut self.simulated_time, time) => {
                latest.forget_sensors()
            }
            _ => {}
        }
    }
}
