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
    /// Since when odometry has been there without a break.
    seen_since: Option<Duration>,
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
        let was_driven = self.sent.is_some_and(|(last, _)| last != Velocity::ZERO);
        if command != Velocity::ZERO || was_driven || is_seen_moving {
            self.moved_at = now;
        }
        self.seen_since = is_moving.and(self.seen_since.or(Some(now)));
        let is_due = match self.sent {
            None => command != Velocity::ZERO || must_stop && is_seen_moving,
            Some(_) if self.is_settled(now) => {
                self.sent = None;
                false
            }
            Some((last, sent_at)) => last != command || now >= sent_at + REPEAT_PERIOD,
        };
        if is_due {
            self.sent = Some((command, now));
        }
        is_due.then_some(command)
    }

    /// Stillness must be seen for a while: a velocity that comes from poses starts out as zero.
    pub fn is_settled(&self, now: Duration) -> bool {
        now >= self
            .seen_since
            .map_or(self.moved_at + UNSEEN_FOR, |since| since.max(self.moved_at) + STILL_FOR)
    }

    pub fn is_active(&self) -> bool {
        self.sent.is_some()
    }
}
