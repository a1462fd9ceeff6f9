//! The robot's traits, over ROS. It lives on the tick thread.

use crate::board::Board;
use crate::parameters::Perception;
use bt_agent_robot::{
    ApprovalRequest, Archive, Base, Detection, Detector, Evidence, Job, Lease, Operator, Pacer, Point,
    Received, Sensors, Snapshot, Workers,
};
use bt_agent_ros::protocol::{LEASE_TOPIC, lease_message};
use bt_agent_ros::r2r::Publisher;
use bt_agent_ros::r2r::bt_agent::msg;
use bt_agent_ros::{Error, Node, convert, qos, send};
use bt_agent_runtime::EvidenceFolder;
use std::time::{Duration, SystemTime};

const TICK: Duration = Duration::from_millis(10);
pub const NO_DETECTOR: &str =
    "no detector is built in; set perception:=topic and publish detections from another node";

pub struct RosRobot {
    board: Board,
    perception: Perception,
    evidence: EvidenceFolder,
    leases: Publisher<msg::Lease>,
    requests: Publisher<msg::ApprovalRequest>,
    tick_started: Duration,
}

impl RosRobot {
    pub fn new(
        node: &mut Node,
        board: Board,
        perception: Perception,
        evidence: EvidenceFolder,
    ) -> Result<Self, Error> {
        Ok(Self {
            board,
            perception,
            evidence,
            leases: node.ros.create_publisher(LEASE_TOPIC, qos::RELIABLE)?,
            requests: node.ros.create_publisher("agent/approval_request", qos::LATCHED)?,
            tick_started: Duration::ZERO,
        })
    }
}

impl Sensors for RosRobot {
    fn snapshot(&mut self) -> Snapshot {
        let latest = self.board.latest();
        self.tick_started = self.board.now();
        Snapshot {
            now: self.tick_started,
            pose: latest.pose.latest().copied(),
            gate: latest.gate.latest().copied(),
        }
    }

    fn obstacles(&mut self) -> Vec<Point> {
        self.board.latest().scan.fresh(self.board.now()).map_or_else(Vec::new, |scan| scan.hits().collect())
    }
}

impl Base for RosRobot {
    fn send(&mut self, lease: &Lease) {
        send(&self.leases, &lease_message(lease));
    }
}

impl Detector for RosRobot {
    fn look(&mut self) -> Result<Option<Received<Vec<Detection>>>, String> {
        match self.perception {
            Perception::Topic => Ok(self.board.latest().detections.latest().cloned()),
            Perception::Models => Err(NO_DETECTOR.to_owned()),
        }
    }
}

impl Operator for RosRobot {
    fn ask(&mut self, request: &ApprovalRequest) {
        let ApprovalRequest { id, skill, summary } = request.clone();
        tracing::info!("awaiting approval of {id} on agent/approval: {summary}");
        send(
            &self.requests,
            &msg::ApprovalRequest { id: id.to_string(), skill, summary: convert::text(&summary) },
        );
    }

    fn withdraw(&mut self) {
        send(&self.requests, &msg::ApprovalRequest::default());
    }
}

impl Archive for RosRobot {
    fn store(&mut self, evidence: Evidence) -> Job<Result<(), String>> {
        self.evidence.store(evidence, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }
}

impl Pacer for RosRobot {
    /// A cancel unparks the thread, so that it does not wait for the tick.
    fn wait_for_tick(&mut self) {
        std::thread::park_timeout((self.tick_started + TICK).saturating_sub(self.board.now()));
    }

    fn workers(&self) -> Workers {
        Workers::Threads
    }
}
