//! The floor for a stop: answers `estop` on `cmd_vel` with nothing in between. `make speed` times it beside
//! the gate. A `false` is answered with a forward command, so never run it near a robot.

use bt_agent_ros::r2r::geometry_msgs::msg::Twist;
use bt_agent_ros::r2r::std_msgs::msg::Bool;
use bt_agent_ros::{qos, r2r, ready};
use std::time::Duration;

fn main() -> r2r::Result<()> {
    let mut node = r2r::Node::create(r2r::Context::create()?, "bare_echo", "bare_echo")?;
    let mut estop = node.subscribe::<Bool>("estop", qos::RELIABLE)?;
    let output = node.create_publisher::<Twist>("cmd_vel", qos::COMMAND)?;
    loop {
        node.spin_once(Duration::from_secs(1));
        while let Some(pressed) = ready(&mut estop) {
            let mut command = Twist::default();
            command.linear.x = if pressed.data { 0.0 } else { 0.5 };
            output.publish(&command)?;
        }
    }
}
