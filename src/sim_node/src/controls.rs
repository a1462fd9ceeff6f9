//! What drives the simulated robot, and the knobs for trying interventions on it.

use crate::sensors::MUTABLE;
use bt_agent_robot::{Point, Pose, Profile, Velocity};
use bt_agent_ros::r2r::std_msgs::msg::{self, Bool, Float64};
use bt_agent_ros::r2r::std_srvs::srv::Trigger;
use bt_agent_ros::r2r::{ServiceRequest, geometry_msgs};
use bt_agent_ros::{Error, Inbox, Node, Shared, convert, qos};
use bt_agent_textworld::{Disc, World};

const OBSTACLE_RADIUS: f64 = 0.25;

enum Control {
    Drive(Velocity),
    Sit(ServiceRequest<Trigger::Service>),
    Battery(f64),
    Pause(bool),
    Mute(String),
    /// The gap from the robot's front to a new obstacle; negative removes them all.
    Obstacle(f64),
    Teleport(Pose),
}

pub struct Controls {
    inbox: Inbox<Control>,
    front: f64,
    pub command: Velocity,
    pub is_paused: bool,
    pub muted: Vec<String>,
}

impl Controls {
    pub fn new(node: &mut Node, parameters: &Shared, profile: &Profile) -> Result<Self, Error> {
        let mut inbox = Inbox::default();
        inbox.subscribe_velocity(node, "cmd_vel", parameters.stamped_cmd_vel, |_, command| {
            Control::Drive(command)
        })?;
        if let Some(service) = &profile.sit_service {
            inbox.add(node.ros.create_service::<Trigger::Service>(service, qos::SERVICE)?, Control::Sit);
        }
        inbox.subscribe(node, "sim/battery", qos::RELIABLE, None, |level: Float64| {
            Control::Battery(level.data)
        })?;
        inbox.subscribe(node, "sim/pause", qos::RELIABLE, None, |pause: Bool| Control::Pause(pause.data))?;
        inbox.subscribe(node, "sim/mute", qos::RELIABLE, None, |topics: msg::String| {
            Control::Mute(topics.data)
        })?;
        inbox.subscribe(node, "sim/obstacle", qos::RELIABLE, None, |gap: Float64| {
            Control::Obstacle(gap.data)
        })?;
        let teleport = |pose: geometry_msgs::msg::Pose| Control::Teleport(convert::pose(&pose));
        inbox.subscribe(node, "sim/teleport", qos::RELIABLE, None, teleport)?;
        let front = profile.footprint.corner().x;
        Ok(Self { inbox, front, command: Velocity::ZERO, is_paused: false, muted: Vec::new() })
    }

    pub fn problems(&self, node: &Node) -> Vec<String> {
        self.inbox.problems(node)
    }

    /// Call it after every spin.
    pub fn apply(&mut self, world: &mut World) {
        while let Some(control) = self.inbox.take() {
            match control {
                Control::Drive(command) => self.command = command,
                Control::Sit(request) => self.sit(request),
                Control::Battery(level) => world.battery = level,
                Control::Pause(is_paused) => self.is_paused = is_paused,
                Control::Mute(topics) => self.mute(&topics),
                Control::Obstacle(gap @ 0.0..) => {
                    let centre = world.pose.to_parent(Point::new(self.front + gap + OBSTACLE_RADIUS, 0.0));
                    world.obstacles.push(Disc { centre, radius: OBSTACLE_RADIUS });
                }
                Control::Obstacle(_) => world.obstacles.clear(),
                Control::Teleport(pose) if pose.is_finite() => world.pose = pose,
                Control::Teleport(_) => tracing::warn!("sim/teleport: the pose is not valid"),
            }
        }
    }

    fn sit(&mut self, request: ServiceRequest<Trigger::Service>) {
        tracing::info!("the robot sits");
        self.command = Velocity::ZERO;
        if let Err(error) = request.respond(Trigger::Response { success: true, message: String::new() }) {
            tracing::warn!("the caller of the sit service did not get the reply: {error}");
        }
    }

    fn mute(&mut self, topics: &str) {
        match topics.split_whitespace().find(|topic| !MUTABLE.contains(topic)) {
            Some(unknown) => tracing::warn!("sim/mute: {unknown} is not one of {}", MUTABLE.join(", ")),
            None => self.muted = topics.split_whitespace().map(str::to_owned).collect(),
        }
    }
}
