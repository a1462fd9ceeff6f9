//! The gate's status for the agent: at once on a change, and otherwise at a steady rate.

use bt_agent_robot::{GateStatus, MotionState};
use bt_agent_ros::protocol::{PULSE_TOPIC, status_message};
use bt_agent_ros::r2r::Publisher;
use bt_agent_ros::r2r::bt_agent::msg;
use bt_agent_ros::{Error, Node, qos, send};
use bt_agent_safety::REPEAT_PERIOD;
use std::time::Duration;

const PERIOD_AT_REST: Duration = Duration::from_millis(100);

/// Whether a motion is open or the gate is publishing velocity.
pub fn is_busy(status: &GateStatus) -> bool {
    status.active || status.motion.is_some_and(|motion| !matches!(motion.state, MotionState::Ended(_)))
}

pub struct Pulse {
    publisher: Publisher<msg::GateStatus>,
    output_topic: String,
    output_stamped: bool,
    last: Option<GateStatus>,
    pub due: Duration,
}

impl Pulse {
    pub fn new(node: &mut Node, output_topic: String, output_stamped: bool) -> Result<Self, Error> {
        let publisher = node.ros.create_publisher(PULSE_TOPIC, qos::COMMAND)?;
        Ok(Self { publisher, output_topic, output_stamped, last: None, due: Duration::ZERO })
    }

    pub fn update(&mut self, now: Duration, status: GateStatus) {
        // The counter and the battery's level drift all the time, and can wait.
        let news = GateStatus { counter: 0, battery: None, ..status };
        if self.last.replace(news) != Some(news) || now >= self.due {
            let (output_topic, output_stamped) = (self.output_topic.clone(), self.output_stamped);
            send(
                &self.publisher,
                &msg::GateStatus { output_topic, output_stamped, ..status_message(&status) },
            );
            self.due = now + if is_busy(&status) { REPEAT_PERIOD } else { PERIOD_AT_REST };
        }
    }
}
