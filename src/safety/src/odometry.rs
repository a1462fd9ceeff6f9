//! Where the robot is and how it is seen to move.

use crate::Feed;
use bt_agent_robot::{Limits, Pose, Velocity, wrap_angle};
use std::time::Duration;

/// A step this much or more beyond what twice the speed limits could cover is a jump.
const JUMP_METRES: f64 = 0.3;
const JUMP_RADIANS: f64 = 0.5;
/// Long enough for noise in the pose not to read as speed.
const SPEED_WINDOW: Duration = Duration::from_millis(200);

/// A stream of poses.
#[derive(Clone, Debug)]
pub struct Track {
    /// `None` is an invalid message.
    feed: Feed<Option<Pose>>,
    last_valid: Option<(Duration, Pose)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Repeated, late or invalid.
    Ignored,
    Smooth,
    Jump,
}

impl Track {
    pub fn new(timeout: Duration) -> Self {
        Self { feed: Feed::new(timeout), last_valid: None }
    }

    pub fn hear(&mut self, now: Duration, stamp: Duration, pose: Option<Pose>, limits: &Limits) -> Step {
        let pose = pose.filter(|pose| pose.is_finite());
        let (true, Some(pose)) = (self.feed.offer(now, stamp, pose), pose) else { return Step::Ignored };
        let jumped = self.last_valid.replace((stamp, pose)).is_some_and(|(last_stamp, last)| {
            let slack = 2.0 * stamp.saturating_sub(last_stamp).as_secs_f64();
            last.position.distance(pose.position) >= JUMP_METRES + limits.speed * slack
                || wrap_angle(pose.yaw - last.yaw).abs() >= JUMP_RADIANS + limits.turn_rate * slack
        });
        if jumped { Step::Jump } else { Step::Smooth }
    }

    pub fn pose(&self, now: Duration) -> Option<Pose> {
        *self.feed.fresh(now)?
    }

    pub fn reset(&mut self) {
        self.feed.reset();
    }
}

#[derive(Clone, Debug)]
pub struct Odometry {
    pub track: Track,
    velocity: Velocity,
    /// Some drivers never fill in the twist; then the velocity comes from the poses.
    has_twist: bool,
    window_start: Option<(Duration, Pose)>,
}

impl Odometry {
    pub fn new(timeout: Duration) -> Self {
        Self { track: Track::new(timeout), velocity: Velocity::ZERO, has_twist: false, window_start: None }
    }

    /// Without a `twist` the message is invalid.
    pub fn hear(
        &mut self,
        now: Duration,
        stamp: Duration,
        pose: Pose,
        twist: Option<Velocity>,
        limits: &Limits,
    ) -> Step {
        let step = self.track.hear(now, stamp, twist.and(Some(pose)), limits);
        let Some(twist) = twist.filter(|_| step != Step::Ignored) else { return step };
        self.has_twist |= twist != Velocity::ZERO;
        match self.window_start {
            _ if self.has_twist => self.velocity = twist,
            Some((start, from)) if step == Step::Smooth && stamp >= start => {
                let window = stamp - start;
                if window >= SPEED_WINDOW {
                    let moved = from.to_local(pose.position);
                    self.velocity = Velocity::new(moved.x, moved.y, wrap_angle(pose.yaw - from.yaw))
                        .scaled(window.as_secs_f64().recip());
                    self.window_start = Some((stamp, pose));
                }
            }
            _ => self.window_start = Some((stamp, pose)),
        }
        step
    }

    /// `None` unless odometry is fresh and valid.
    pub fn velocity(&self, now: Duration) -> Option<Velocity> {
        self.track.pose(now).map(|_| self.velocity)
    }
}
