//! What the ROS graph says about a topic that cannot be heard.

use r2r::QosProfile;
use r2r::qos::{DurabilityPolicy, ReliabilityPolicy};

/// One publisher in the graph.
#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    /// Fully qualified. `None` until discovery has said whose it is.
    pub node: Option<String>,
    /// The start of its DDS id, which the endpoints of one process have in common.
    pub participant: [u8; 12],
    pub topic: Topic,
}

impl Endpoint {
    pub fn owner(&self) -> &str {
        self.node.as_deref().unwrap_or("an unnamed node")
    }
}

/// A topic as one publisher or subscriber uses it.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    pub name: String,
    /// Such as `geometry_msgs/msg/Twist`.
    pub message_type: String,
    pub reliable: bool,
    pub latched: bool,
}

/// ROS's name for a message type.
pub fn type_name<Message>() -> String {
    let mut path: Vec<&str> = std::any::type_name::<Message>().rsplit("::").take(3).collect();
    path.reverse();
    path.join("/")
}

impl Topic {
    pub(crate) fn of<Message>(name: String, qos: &QosProfile) -> Self {
        Self::new(name, type_name::<Message>(), qos)
    }

    pub(crate) fn new(name: String, message_type: String, qos: &QosProfile) -> Self {
        let reliable = qos.reliability == ReliabilityPolicy::Reliable;
        Self { name, message_type, reliable, latched: qos.durability == DurabilityPolicy::TransientLocal }
    }

    /// Why this subscription misses messages, if it does.
    pub(crate) fn explain(&self, publishers: &[Endpoint], silent: bool) -> Option<String> {
        let cause = publishers.iter().find_map(|publisher| self.mismatch(publisher)).or_else(|| {
            silent.then(|| match publishers.first() {
                Some(publisher) => format!("silent, although {} has a publisher on it", publisher.owner()),
                None => {
                    "nothing publishes it; check the namespace, the remappings and ROS_DOMAIN_ID".to_owned()
                }
            })
        })?;
        Some(format!("{}: {cause}", self.name))
    }

    fn mismatch(&self, publisher: &Endpoint) -> Option<String> {
        let (owner, offered) = (publisher.owner(), &publisher.topic);
        if offered.message_type != self.message_type {
            let (theirs, ours) = (&offered.message_type, &self.message_type);
            let twists = [theirs, ours].iter().all(|name| name.starts_with("geometry_msgs/msg/Twist"));
            let hint = if twists { "; the parameter stamped_cmd_vel chooses between them" } else { "" };
            Some(format!("type mismatch: {owner} publishes {theirs}, but this node takes {ours}{hint}"))
        } else if self.reliable && !offered.reliable {
            Some(format!("QoS mismatch: {owner} publishes best effort, but this node needs reliable"))
        } else if self.latched && !offered.latched {
            Some(format!("QoS mismatch: {owner} publishes volatile, but this node needs transient local"))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::qos;
    use r2r::geometry_msgs::msg::{Twist, TwistStamped};

    fn joystick<Message>(qos: &QosProfile) -> Endpoint {
        Endpoint {
            node: Some("/joy".to_owned()),
            participant: [0; 12],
            topic: Topic::of::<Message>("/teleop".to_owned(), qos),
        }
    }

    #[test]
    fn a_publisher_that_cannot_be_heard_is_named_even_beside_one_that_can() {
        let topic = Topic::of::<Twist>("/teleop".to_owned(), &qos::RELIABLE);
        let good = joystick::<Twist>(&qos::RELIABLE);
        let explain = |other| topic.explain(&[good.clone(), other], false).unwrap();
        assert!(explain(joystick::<TwistStamped>(&qos::RELIABLE)).contains("geometry_msgs/msg/TwistStamped"));
        assert!(explain(joystick::<Twist>(&qos::SENSOR)).contains("/joy publishes best effort"));
    }

    #[test]
    fn silence_is_explained_only_where_it_is_a_fault() {
        let topic = Topic::of::<Twist>("/teleop".to_owned(), &qos::SENSOR);
        assert_eq!(topic.explain(&[], false), None);
        assert!(topic.explain(&[], true).unwrap().contains("nothing publishes it"));
        assert!(
            topic
                .explain(&[joystick::<Twist>(&qos::RELIABLE)], true)
                .unwrap()
                .contains("silent, although /joy")
        );
    }
}
