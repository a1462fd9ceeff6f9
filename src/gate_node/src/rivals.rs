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
        // A process that DDS has dropped and found again can stay unnamed for good.
        let is_stranger = |publisher: &&Endpoint| {
            !graph.gates.iter().chain(&graph.agents).any(|friend| {
                friend.participant == publisher.participant
                    || friend.node.is_some() && friend.node == publisher.node
            })
        };
        let strangers = graph.output.iter().filter(is_stranger);
        let has_unnamed = strangers.clone().any(|stranger| stranger.node.is_none());
        self.unnamed_since = has_unnamed.then(|| self.unnamed_since.unwrap_or(now));
        let unnamed_count = self.unnamed_since.is_some_and(|since| now >= since + NAMING_TIME);
        let rivals = strangers.filter(|stranger| stranger.node.is_some() || unnamed_count);
        let mut names: Vec<String> = rivals.map(|rival| rival.owner().to_owned()).collect();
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

    /// A node's name, if known, and a number for its process.
    type Publisher = (Option<&'static str>, u8);

    const GATE: Publisher = (Some("/rex/motion_gate"), 1);
    const AGENT: Publisher = (Some("/rex/agent"), 2);

    fn rivals_at(rivals: &mut Rivals, seconds: f64, output: &[Publisher]) -> Vec<String> {
        let topic =
            Topic { name: String::new(), message_type: String::new(), reliable: true, latched: false };
        let endpoint = |&(node, process): &Publisher| Endpoint {
            node: node.map(str::to_owned),
            participant: [process; 12],
            topic: topic.clone(),
        };
        let graph = Graph {
            output: output.iter().map(endpoint).collect(),
            gates: vec![endpoint(&GATE)],
            agents: vec![endpoint(&AGENT)],
        };
        rivals.update(Duration::from_secs_f64(seconds), &graph);
        rivals.names.clone()
    }

    #[test]
    fn only_this_namespaces_agent_is_no_rival_even_once_it_has_lost_its_name() {
        let (mut rivals, output) =
            (Rivals::default(), [GATE, AGENT, (None, AGENT.1), (Some("/fido/agent"), 3)]);
        assert_eq!(rivals_at(&mut rivals, 0.0, &output), ["/fido/agent"]);
        assert_eq!(rivals_at(&mut rivals, 9.0, &output), ["/fido/agent"]);
    }

    #[test]
    fn a_second_gate_counts_while_it_pulses() {
        let (mut rivals, output) = (Rivals::default(), [GATE, (GATE.0, 3)]);
        rivals.hear_other_gate(Duration::from_secs(1));
        assert_eq!(rivals_at(&mut rivals, 1.2, &output).len(), 1);
        assert_eq!(rivals_at(&mut rivals, 2.0, &output).len(), 0);
    }

    #[test]
    fn an_unnamed_publisher_counts_once_discovery_has_had_its_time() {
        let (mut rivals, unnamed) = (Rivals::default(), [(None, 3)]);
        assert_eq!(rivals_at(&mut rivals, 5.0, &unnamed).len(), 0);
        assert_eq!(rivals_at(&mut rivals, 6.0, &unnamed).len(), 1);
        assert_eq!(rivals_at(&mut rivals, 7.0, &[]).len(), 0);
        assert_eq!(rivals_at(&mut rivals, 8.0, &unnamed).len(), 0);
    }
}
