//! What the gate subscribes to, beside the shared senses.

use bt_agent_robot::{MotionId, Velocity};
use bt_agent_ros::protocol::{self, LEASE_TOPIC, PULSE_TOPIC};
use bt_agent_ros::r2r::ServiceRequest;
use bt_agent_ros::r2r::bt_agent::msg::{Approval, GateStatus};
use bt_agent_ros::r2r::sensor_msgs::msg::BatteryState;
use bt_agent_ros::r2r::std_msgs::msg::Bool;
use bt_agent_ros::r2r::std_srvs::srv::Trigger;
use bt_agent_ros::{Error, Inbox, Node, SILENCE, qos, since_origin};
use bt_agent_safety::{Input, Settings};
use std::time::Duration;

pub enum Heard {
    Input(Input<'static>),
    Release(ServiceRequest<Trigger::Service>),
    /// This gate's own, or another's.
    Pulse {
        boot_id: u64,
    },
    /// An answer whose id no request can have had.
    StrayAnswer(String),
}

/// Of messages that arrive together, those that stop the robot come first.
pub fn subscribe(node: &mut Node, settings: &Settings, stamped: bool) -> Result<Inbox<Heard>, Error> {
    let mut inbox = Inbox::default();
    let estop = |message: Bool| Heard::Input(Input::Estop(message.data));
    inbox.subscribe(node, "estop", qos::RELIABLE, settings.estop_heartbeat, estop)?;
    inbox.subscribe_velocity(node, "cmd_vel_teleop", stamped, teleop)?;
    inbox.subscribe(node, "agent/approval", qos::RELIABLE, None, answer)?;
    let lease = |message| Heard::Input(Input::Lease(protocol::lease(&message)));
    inbox.subscribe(node, LEASE_TOPIC, qos::RELIABLE, None, lease)?;
    if let Some(profile) = settings.profile.battery {
        let silence = SILENCE.max(Some(Duration::from_secs_f64(profile.timeout)));
        inbox.subscribe(node, "battery_state", qos::SENSOR, silence, battery)?;
    }
    inbox.add(node.ros.create_service::<Trigger::Service>("gate/release", qos::SERVICE)?, Heard::Release);
    Ok(inbox)
}

pub fn subscribe_to_pulses(node: &mut Node, inbox: &mut Inbox<Heard>) -> Result<(), Error> {
    let pulse = |message: GateStatus| Heard::Pulse { boot_id: message.boot_id };
    inbox.subscribe(node, PULSE_TOPIC, qos::SHARED_SENSOR, None, pulse)
}

fn teleop(stamp: Duration, velocity: Velocity) -> Heard {
    Heard::Input(Input::Teleop { stamp, velocity })
}

fn answer(Approval { id, approved, whole_task }: Approval) -> Heard {
    match MotionId::parse(&id) {
        Some(motion) => Heard::Input(Input::Approval { motion, approved, whole_task }),
        None => Heard::StrayAnswer(id),
    }
}

fn battery(message: BatteryState) -> Heard {
    Heard::Input(Input::Battery {
        stamp: since_origin(&message.header.stamp),
        charge: message.percentage.into(),
    })
}
