//! The stop that the agent sends when the gate dies under a moving robot: the only velocity it ever publishes.

use bt_agent_robot::{GateStatus, Velocity};
use bt_agent_ros::{Error, Node, VelocityPublisher};
use bt_agent_safety::GateWatch;
use std::time::Duration;

/// A longer gap between two looks means that this process was frozen, and the gate may not be silent at all.
const FROZEN: Duration = Duration::from_millis(100);
/// After a freeze, long enough for DDS to hand over the pulses that came meanwhile.
const CATCH_UP: Duration = Duration::from_millis(50);

pub struct LastResort {
    watch: GateWatch,
    frame: String,
    /// The gate's output topic and whether it is stamped, with a publisher to match.
    output: Option<((String, bool), VelocityPublisher)>,
    watched_at: Duration,
    caught_up_at: Duration,
    is_stopping: bool,
}

impl LastResort {
    pub fn new(frame: &str) -> Self {
        Self {
            watch: GateWatch::default(),
            frame: frame.to_owned(),
            output: None,
            watched_at: Duration::ZERO,
            caught_up_at: Duration::ZERO,
            is_stopping: false,
        }
    }

    pub fn hear(&mut self, now: Duration, status: &GateStatus) {
        self.watch.hear(now, status);
        self.is_stopping = false;
    }

    /// Takes the output from the gate's pulse, so that the two nodes cannot be configured apart, and long
    /// before it is needed, so that the driver has discovered it.
    pub fn aim(&mut self, node: &mut Node, topic: String, stamped: bool) -> Result<(), Error> {
        let output = (topic, stamped);
        if self.output.as_ref().is_none_or(|(current, _)| *current != output) {
            if let Some((_, publisher)) = self.output.take() {
                publisher.destroy(node);
            }
            let publisher = VelocityPublisher::new(node, &output.0, stamped, &self.frame)?;
            self.output = Some((output, publisher));
        }
        Ok(())
    }

    pub fn watch(&mut self, now: Duration) {
        // One allowance at a time: a machine that is always slow must still get its stop.
        if now > std::mem::replace(&mut self.watched_at, now) + FROZEN
            && now > self.caught_up_at + 10 * FROZEN
        {
            self.caught_up_at = now + CATCH_UP;
        }
        if now >= self.caught_up_at
            && self.watch.stop_is_due(now)
            && let Some((_, publisher)) = &self.output
        {
            publisher.send(Velocity::ZERO);
            if !std::mem::replace(&mut self.is_stopping, true) {
                tracing::error!("the motion gate fell silent while the robot may be moving: sending a stop");
            }
        }
    }
}
