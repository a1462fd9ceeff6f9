//! When to publish. A stop is repeated until the robot is still, and then the gate falls silent, because a
//! stream of zeros fights a robot's own controls.

use bt_agent_robot::Velocity;
use std::time::Duration;

pub const REPEAT_PERIOD: Duration = Duration::from_millis(20);
const STILL_FOR: Duration = Duration::from_millis(300);
/// When odometry cannot tell whether the robot is still.
const UNSEEN_FOR: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Default)]
pub struct Repeater {
    /// The last command and when it was sent; `None` is silence.
    sent: Option<(Velocity, Duration)>,
    /// When the robot was last told to move or seen to.
    moved_at: Duration,
}

impl Repeater {
    /// `is_moving` is what odometry says. With `must_stop`, a moving robot is stopped even if the gate did not move it.
    pub fn next(
        &mut self,
        now: Duration,
        command: Velocity,
        is_moving: Option<bool>,
        must_stop: bool,
    ) -> Option<Velocity> {
        let is_seen_moving = is_moving == Some(true);
        if command != Velocity::ZERO || is_seen_moving {
            self.moved_at = now;
        }
        let is_due = match self.sent {
            None => command != Velocity::ZERO || must_stop && is_seen_moving,
            Some((last, _)) if last != command => true,
            Some(_) if self.is_settled(now, is_moving) => {
                self.sent = None;
                false
            }
            Some((_, sent_at)) => now >= sent_at + REPEAT_PERIOD,
        };
        if is_due {
            if self.sent.is_some_and(|(last, _)| last != command) {
                self.moved_at = now;
            }
            self.sent = Some((command, now));
        }
        is_due.then_some(command)
    }

    pub fn is_settled(&self, now: Duration, is_moving: Option<bool>) -> bool {
        now >= self.moved_at + if is_moving.is_some() { STILL_FOR } else { UNSEEN_FOR }
    }

    pub fn is_active(&self) -> bool {
        self.sent.is_some()
    }
}
