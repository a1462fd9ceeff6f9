//! Finds, in the ROS graph, anything else that can publish on the gate's output.

use bt_agent_ros::protocol::{EVENTS_TOPIC, PULSE_TOPIC};
use bt_agent_ros::{Endpoint, Error, Node};
use std::time::Duration;

/// Discovery announces a publisher a moment before it says whose it is.
const NAMING_TIME: Duration = Duration::from_secs(1);
/// A gate that has not pulsed for this long is a ghost, which DDS takes many seconds to forget.
const GHOST_AFTER: Duration = Duration::from_millis(500);

/// The publishers of three topics.
pub struct Graph {
    pub output: Vec<Endpoint>,
    /// Of `gate/pulse`.
    pub gates: Vec<Endpoint>,
    /// Of `agent/events`. An agent keeps a publisher on the output only for its last-resort stop.
    pub agents: Vec<Endpoint>,
}

/// The resolved names of those topics.
pub struct Topics([String; 3]);

impl Topics {
    pub fn resolve(node: &Node) -> Result<Self, Error> {
        Ok(Self([
            node.resolve(crate::outlet::TOPIC)?,
            node.resolve(PULSE_TOPIC)?,
            node.resolve(EVENTS_TOPIC)?,
        ]))
    }

    pub fn graph(&self, node: &Node) -> Graph {
        let [output, gates, agents] = self.0.each_ref().map(|topic| node.publishers(topic));
        Graph { output, gates, agents }
    }
}

#[derive(Default)]
pub struct Rivals {
    unnamed_since: Option<Duration>,
    other_gate_heard: Option<Duration>,
    pub names: Vec<String>,
}

impl Rivals {
    pub fn hear_other_gate(&mut self, now: Duration) {
        self.other_gate_heard = Some(now);
    }

    pub fn update(&mut self, now: Duration, graph: &Graph) {
        let has_unnamed = graph.output.iter().any(|publisher| publisher.node.is_none());
        self.unnamed_since = has_unnamed.then(|| self.unnamed_since.unwrap_or(now));
        let is_rival = |publisher: &&Endpoint| match publisher.node {
            None => self.unnamed_since.is_some_and(|since| now >= since + NAMING_TIME),
            Some(_) => graph.gates.iter().chain(&graph.agents).all(|friend| friend.node != publisher.node),
        };
        let mut names: Vec<String> =
            graph.output.iter().filter(is_rival).map(|rival| rival.owner().to_owned()).collect();
        if self.other_gate_heard.is_some_and(|heard| now < heard + GHOST_AFTER) {
            names.push("a second motion_gate".to_owned());
        }
        self.names = names;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bt_agent_ros::Topic;

    fn rivals_at(rivals: &mut Rivals, seconds: f64, output: &[Option<&str>]) -> Vec<String> {
        let topic =
            Topic { name: String::new(), message_type: String::new(), reliable: true, latched: false };
        let endpoints = |nodes: &[Option<&str>]| {
            nodes
                .iter()
                .map(|node| Endpoint { node: node.map(str::to_owned), topic: topic.clone() })
                .collect()
        };
        let (gates, agents) = (endpoints(&[Some("/rex/motion_gate")]), endpoints(&[Some("/rex/agent")]));
        rivals.update(Duration::from_secs_f64(seconds), &Graph { output: endpoints(output), gates, agents });
        rivals.names.clone()
    }

    #[test]
    fn only_this_namespaces_agent_is_no_rival() {
        let output = [Some("/rex/motion_gate"), Some("/rex/agent"), Some("/fido/agent")];
        assert_eq!(rivals_at(&mut Rivals::default(), 0.0, &output), ["/fido/agent"]);
    }

    #[test]
    fn a_second_gate_counts_while_it_pulses() {
        let (mut rivals, output) = (Rivals::default(), [Some("/rex/motion_gate"); 2]);
        rivals.hear_other_gate(Duration::from_secs(1));
        assert_eq!(rivals_at(&mut rivals, 1.2, &output).len(), 1);
        assert_eq!(rivals_at(&mut rivals, 2.0, &output).len(), 0);
    }

    #[test]
    fn an_unnamed_publisher_counts_once_discovery_has_had_its_time() {
        let mut rivals = Rivals::default();
        assert_eq!(rivals_at(&mut rivals, 5.0, &[None]).len(), 0);
        assert_eq!(rivals_at(&mut rivals, 6.0, &[None]).len(), 1);
        assert_eq!(rivals_at(&mut rivals, 7.0, &[]).len(), 0);
        assert_eq!(rivals_at(&mut rivals, 8.0, &[None]).len(), 0);
    }
}
