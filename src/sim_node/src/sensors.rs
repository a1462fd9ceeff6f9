//! The simulated robot's sensors, each at its own rate.

use bt_agent_robot::{Pose, Profile};
use bt_agent_ros::r2r::bt_agent::msg::Detections;
use bt_agent_ros::r2r::geometry_msgs::msg::TransformStamped;
use bt_agent_ros::r2r::nav_msgs::msg::Odometry;
use bt_agent_ros::r2r::rosgraph_msgs::msg::Clock;
use bt_agent_ros::r2r::sensor_msgs::msg::{BatteryState, LaserScan};
use bt_agent_ros::r2r::tf2_msgs::msg::TFMessage;
use bt_agent_ros::r2r::{Publisher, WrappedTypesupport};
use bt_agent_ros::{Error, Node, RosClock, Shared, convert, qos, send};
use bt_agent_textworld::{Lidar, World};

pub const MUTABLE: [&str; 6] = ["odom", "tf", "scan", "battery_state", "detections", "/clock"];
const ODOMETRY_FRAME: &str = "odom";
const BEAMS: usize = 360;
const SCAN_RANGE: f32 = 8.0;

/// A topic that is published on every `period`th step.
struct Periodic<Message: WrappedTypesupport> {
    topic: &'static str,
    period: u64,
    publisher: Publisher<Message>,
}

impl<Message: WrappedTypesupport + 'static> Periodic<Message> {
    /// Reliable, so that a subscriber of either kind can listen.
    fn new(node: &mut Node, topic: &'static str, period: u64) -> Result<Self, Error> {
        Ok(Self { topic, period, publisher: node.ros.create_publisher(topic, qos::COMMAND)? })
    }

    fn offer(&self, step: u64, muted: &[String], message: impl FnOnce() -> Message) {
        if step.is_multiple_of(self.period) && !muted.iter().any(|topic| topic == self.topic) {
            send(&self.publisher, &message());
        }
    }
}

pub struct Sensors {
    odometry: Periodic<Odometry>,
    transforms: Periodic<TFMessage>,
    scan: Periodic<LaserScan>,
    battery: Periodic<BatteryState>,
    detections: Periodic<Detections>,
    simulated_time: Option<Periodic<Clock>>,
    lidar: Lidar,
    clock: RosClock,
    base_frame: String,
    map_frame: String,
}

impl Sensors {
    pub fn new(node: &mut Node, parameters: &Shared, profile: &Profile) -> Result<Self, Error> {
        // Odometry is perfect, so its frame is the map's.
        if profile.map_frame != ODOMETRY_FRAME {
            let map_to_odometry = link(&node.clock, &profile.map_frame, ODOMETRY_FRAME, Pose::default());
            send(&node.ros.create_publisher("tf_static", qos::LATCHED)?, &map_to_odometry);
        }
        Ok(Self {
            odometry: Periodic::new(node, "odom", 2)?,
            transforms: Periodic::new(node, "tf", 2)?,
            scan: Periodic::new(node, "scan", 10)?,
            battery: Periodic::new(node, "battery_state", 20)?,
            detections: Periodic::new(node, "detections", 10)?,
            simulated_time: parameters.use_sim_time.then(|| Periodic::new(node, "/clock", 1)).transpose()?,
            lidar: Lidar::new(BEAMS, SCAN_RANGE),
            clock: node.clock.clone(),
            base_frame: convert::text(&profile.base_frame),
            map_frame: profile.map_frame.clone(),
        })
    }

    pub fn publish_clock(&self, muted: &[String]) {
        if let Some(simulated_time) = &self.simulated_time {
            simulated_time.offer(0, muted, || Clock { clock: self.clock.stamp() });
        }
    }

    pub fn publish(&mut self, world: &World, step: u64, muted: &[String]) {
        let Self { clock, base_frame, .. } = self;
        self.odometry.offer(step, muted, || {
            let (header, child_frame_id) = (clock.header(ODOMETRY_FRAME), base_frame.clone());
            let mut odometry = Odometry { header, child_frame_id, ..Default::default() };
            odometry.pose.pose = convert::pose_message(world.pose);
            odometry.twist.twist = convert::twist(world.velocity);
            odometry
        });
        self.transforms.offer(step, muted, || link(clock, ODOMETRY_FRAME, base_frame, world.pose));
        self.scan.offer(step, muted, || {
            convert::scan_message(clock.header(base_frame), self.lidar.measure(world))
        });
        self.battery.offer(step, muted, || BatteryState {
            header: clock.header(base_frame),
            percentage: world.battery as f32,
            present: true,
            ..Default::default()
        });
        self.detections.offer(step, muted, || Detections {
            header: clock.header(&self.map_frame),
            detections: world.detections().into_iter().map(convert::detection_message).collect(),
        });
    }
}

fn link(clock: &RosClock, parent: &str, child: &str, pose: Pose) -> TFMessage {
    let (header, transform) = (clock.header(parent), convert::transform_message(pose));
    TFMessage { transforms: vec![TransformStamped { header, child_frame_id: child.to_owned(), transform }] }
}
