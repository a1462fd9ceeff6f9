//! What the gate tells people: `gate/state`, `/diagnostics` and the log.

use bt_agent_robot::{Cause, Effect};
use bt_agent_ros::r2r::Publisher;
use bt_agent_ros::r2r::bt_agent::msg::GateState;
use bt_agent_ros::r2r::diagnostic_msgs::msg::{DiagnosticArray, DiagnosticStatus, KeyValue};
use bt_agent_ros::{Error, Node, RosClock, Warnings, convert, qos, send};
use bt_agent_safety::Causes;

pub struct Report {
    state: Publisher<GateState>,
    diagnostics: Publisher<DiagnosticArray>,
    clock: RosClock,
    node_name: String,
    robot: String,
    /// `None` until the first is published.
    verdict: Option<Option<Cause>>,
    pub warnings: Warnings,
}

impl Report {
    pub fn new(node: &mut Node, robot: &str) -> Result<Self, Error> {
        Ok(Self {
            state: node.ros.create_publisher("gate/state", qos::LATCHED)?,
            diagnostics: node.ros.create_publisher("/diagnostics", qos::COMMAND)?,
            clock: node.clock.clone(),
            node_name: node.ros.fully_qualified_name()?,
            robot: convert::text(robot),
            verdict: None,
            warnings: Warnings::default(),
        })
    }

    /// Publishes it if it is new, and says whether it was.
    pub fn verdict(&mut self, verdict: Option<Cause>) -> bool {
        let is_new = self.verdict.replace(verdict) != Some(verdict);
        if is_new {
            let state = verdict.map_or_else(GateState::default, |cause| GateState {
                held: cause.holds(),
                source: cause.name().to_owned(),
                reason: cause.reason().to_owned(),
            });
            send(&self.state, &state);
            tracing::info!("{}", summary(verdict));
        }
        is_new
    }

    pub fn diagnose(&self, holds: Causes) {
        let (verdict, problems) = (self.verdict.flatten(), self.warnings.standing());
        let level = match verdict.map(Cause::effect) {
            Some(Effect::Latch) => DiagnosticStatus::ERROR as u8,
            Some(Effect::Pause) => DiagnosticStatus::WARN as u8,
            _ if !problems.is_empty() => DiagnosticStatus::WARN as u8,
            _ => DiagnosticStatus::OK as u8,
        };
        let holds = holds.iter().map(|cause| (cause.name(), cause.reason()));
        let values = holds.chain(problems.iter().map(|problem| ("problem", problem.as_str())));
        let status = DiagnosticStatus {
            level,
            name: self.node_name.trim_start_matches('/').to_owned(),
            message: summary(verdict),
            hardware_id: self.robot.clone(),
            values: values
                .map(|(key, value)| KeyValue { key: key.to_owned(), value: value.to_owned() })
                .collect(),
        };
        send(&self.diagnostics, &DiagnosticArray { header: self.clock.header(""), status: vec![status] });
    }
}

fn summary(verdict: Option<Cause>) -> String {
    let Some(cause) = verdict else { return "clear".to_owned() };
    let effect = match cause.effect() {
        Effect::Latch => "held until gate/release",
        Effect::Pause => "paused",
        Effect::Motion => "standing",
    };
    format!("{effect} ({}): {}", cause.name(), cause.reason())
}
