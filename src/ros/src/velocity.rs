//! Velocity topics, which carry `Twist` or `TwistStamped` by the parameter `stamped_cmd_vel`.

use crate::convert::{twist, velocity};
use crate::{Error, Inbox, Node, RosClock, qos, send, since_origin, type_name};
use bt_agent_robot::Velocity;
use r2r::Publisher;
use r2r::geometry_msgs::msg::{Twist, TwistStamped};
use std::time::Duration;

#[derive(Clone)]
pub enum VelocityPublisher {
    Plain(Publisher<Twist>),
    Stamped { publisher: Publisher<TwistStamped>, clock: RosClock, frame: String },
}

impl VelocityPublisher {
    pub fn new(node: &mut Node, topic: &str, stamped: bool, frame: &str) -> Result<Self, Error> {
        Ok(match stamped {
            false => Self::Plain(node.ros.create_publisher(topic, qos::COMMAND)?),
            true => Self::Stamped {
                publisher: node.ros.create_publisher(topic, qos::COMMAND)?,
                clock: node.clock.clone(),
                frame: frame.to_owned(),
            },
        })
    }

    /// Drivers drop a command with an old stamp, so each one, a zero too, is stamped here.
    pub fn send(&self, command: Velocity) {
        match self {
            Self::Plain(publisher) => send(publisher, &twist(command)),
            Self::Stamped { publisher, clock, frame } => {
                send(publisher, &TwistStamped { header: clock.header(frame), twist: twist(command) });
            }
        }
    }

    pub fn destroy(self, node: &mut Node) {
        match self {
            Self::Plain(publisher) => node.ros.destroy_publisher(publisher),
            Self::Stamped { publisher, .. } => node.ros.destroy_publisher(publisher),
        }
    }

    /// Why no driver can be listening, if none can.
    pub fn unheard(&self) -> Option<String> {
        let (plain, stamped) = (type_name::<Twist>(), type_name::<TwistStamped>());
        let (listeners, ours, other, setting) = match self {
            Self::Plain(publisher) => {
                (publisher.get_inter_process_subscription_count(), plain, stamped, true)
            }
            Self::Stamped { publisher, .. } => {
                (publisher.get_inter_process_subscription_count(), stamped, plain, false)
            }
        };
        matches!(listeners, Ok(0)).then(|| {
            format!("nothing subscribes to it as {ours}; if the robot takes {other}, set stamped_cmd_vel:={setting}")
        })
    }
}

impl<Event: 'static> Inbox<Event> {
    /// `event` gets the stamp too, which is zero for a plain `Twist`.
    pub fn subscribe_velocity(
        &mut self,
        node: &mut Node,
        topic: &str,
        stamped: bool,
        event: fn(Duration, Velocity) -> Event,
    ) -> Result<(), Error> {
        match stamped {
            false => self.subscribe(node, topic, qos::RELIABLE, None, move |message| {
                event(Duration::ZERO, velocity(&message))
            }),
            true => self.subscribe(node, topic, qos::RELIABLE, None, move |message: TwistStamped| {
                event(since_origin(&message.header.stamp), velocity(&message.twist))
            }),
        }
    }
}
