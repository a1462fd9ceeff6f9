//! The robot's odometry, pose and scan, and simulated time: what both the gate and the agent listen to.

use crate::transforms::Transforms;
use crate::{Error, Inbox, Node, PoseSource, RosClock, Shared, convert, qos, since_origin};
use bt_agent_robot::{Pose, Profile, Scan, Velocity};
use r2r::nav_msgs::msg::Odometry;
use r2r::rosgraph_msgs::msg::Clock;
use r2r::sensor_msgs::msg::LaserScan;
use r2r::tf2_msgs::msg::TFMessage;
use std::collections::VecDeque;
use std::time::Duration;

/// A sensor that is silent for this long gets an explanation.
pub const SILENCE: Option<Duration> = Some(Duration::from_secs(3));

pub enum Sensed {
    Odometry {
        stamp: Duration,
        pose: Pose,
        velocity: Velocity,
    },
    /// In the map. It may repeat the stamp of the one before.
    Pose {
        stamp: Duration,
        pose: Pose,
    },
    Scan {
        stamp: Duration,
        scan: Scan,
    },
    Clock(Duration),
}

/// What a node cannot do without, so that its absence is a problem to explain.
#[derive(Clone, Copy)]
pub struct Needed {
    pub odometry: bool,
    pub pose: bool,
}

enum Message {
    Clock(Clock),
    Odometry(Box<Odometry>),
    Scan(LaserScan),
    Transforms { message: TFMessage, is_static: bool },
}

pub struct Senses {
    inbox: Inbox<Message>,
    sensed: VecDeque<Sensed>,
    transforms: Transforms,
    pose_source: PoseSource,
    needs_pose: bool,
    base_frame: String,
    map_frame: String,
    mount_problem: Option<String>,
}

impl Senses {
    pub fn new(
        node: &mut Node,
        parameters: &Shared,
        profile: &Profile,
        needed: Needed,
    ) -> Result<Self, Error> {
        let pose_source = parameters.pose_source;
        let silence_of = |source| SILENCE.filter(|_| needed.pose && pose_source == source);
        let mut inbox = Inbox::default();
        if parameters.use_sim_time {
            inbox.subscribe(node, "/clock", qos::SENSOR, SILENCE, Message::Clock)?;
        }
        let transforms = |is_static| move |message| Message::Transforms { message, is_static };
        inbox.subscribe(node, "tf_static", qos::STATIC_TRANSFORMS, None, transforms(true))?;
        inbox.subscribe(node, "tf", qos::SHARED_SENSOR, silence_of(PoseSource::Tf), transforms(false))?;
        if needed.odometry || pose_source == PoseSource::Odom {
            let silence = if needed.odometry { SILENCE } else { silence_of(PoseSource::Odom) };
            inbox.subscribe(node, "odom", qos::SENSOR, silence, |message| {
                Message::Odometry(Box::new(message))
            })?;
        }
        if profile.scan.is_some() {
            inbox.subscribe(node, "scan", qos::SENSOR, SILENCE, Message::Scan)?;
        }
        Ok(Self {
            inbox,
            sensed: VecDeque::new(),
            transforms: Transforms::default(),
            pose_source,
            needs_pose: needed.pose,
            base_frame: profile.base_frame.clone(),
            map_frame: profile.map_frame.clone(),
            mount_problem: None,
        })
    }

    /// Call it after every spin, until it has nothing left.
    pub fn take(&mut self, clock: &RosClock) -> Option<Sensed> {
        while self.sensed.is_empty() {
            let message = self.inbox.take()?;
            self.read(clock, message);
        }
        self.sensed.pop_front()
    }

    fn read(&mut self, clock: &RosClock, message: Message) {
        match message {
            Message::Clock(message) => {
                let time = since_origin(&message.clock);
                clock.set_simulated(time);
                self.sensed.push_back(Sensed::Clock(time));
            }
            Message::Odometry(message) => {
                let (stamp, pose) = (since_origin(&message.header.stamp), convert::pose(&message.pose.pose));
                let velocity = convert::velocity(&message.twist.twist);
                self.sensed.push_back(Sensed::Odometry { stamp, pose, velocity });
                if self.pose_source == PoseSource::Odom {
                    self.sensed.push_back(Sensed::Pose { stamp, pose });
                }
            }
            Message::Scan(message) => {
                match self.transforms.lookup(&message.header.frame_id, &self.base_frame) {
                    Ok(mount) => {
                        self.mount_problem = None;
                        let stamp = since_origin(&message.header.stamp);
                        self.sensed.push_back(Sensed::Scan {
                            stamp,
                            scan: convert::scan(message, &mount.transform),
                        });
                    }
                    Err(problem) => self.mount_problem = Some(format!("the scan is ignored: {problem}")),
                }
            }
            Message::Transforms { message, is_static } => {
                self.transforms.insert(&message, is_static);
                if self.pose_source == PoseSource::Tf
                    && let Ok(robot) = self.transforms.lookup(&self.base_frame, &self.map_frame)
                    && let Some(stamp) = robot.stamp
                {
                    self.sensed.push_back(Sensed::Pose { stamp, pose: convert::planar(&robot.transform) });
                }
            }
        }
    }

    pub fn problems(&self, node: &Node) -> Vec<String> {
        let mut problems = self.inbox.problems(node);
        problems.extend(self.mount_problem.clone());
        if self.needs_pose
            && self.pose_source == PoseSource::Tf
            && let Err(problem) = self.transforms.lookup(&self.base_frame, &self.map_frame)
        {
            problems.push(format!("no pose: {problem}; without localisation, set pose_source:=odom"));
        }
        problems
    }
}
