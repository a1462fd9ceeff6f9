//! The operator's stick.

use crate::Feed;
use bt_agent_robot::{TeleopProfile, Velocity};
use std::time::Duration;

/// A longer gap between two steps means that the gate itself was frozen.
const FROZEN: Duration = Duration::from_millis(250);
/// After a freeze, queued input arrives looking new. This long is enough to drain it.
const DRAIN: Duration = Duration::from_millis(200);

#[derive(Clone, Debug)]
pub struct Teleop {
    deadband: f64,
    /// `None` is neutral.
    feed: Feed<Option<Velocity>>,
    stepped_at: Duration,
    draining_until: Duration,
}

impl Teleop {
    pub fn new(profile: TeleopProfile) -> Self {
        let feed = Feed::new(Duration::from_secs_f64(profile.timeout));
        Self { deadband: profile.deadband, feed, stepped_at: Duration::ZERO, draining_until: Duration::ZERO }
    }

    pub fn advance(&mut self, now: Duration) {
        if now.saturating_sub(self.stepped_at) > FROZEN {
            self.draining_until = now + DRAIN;
        }
        self.stepped_at = now;
    }

    pub fn hear(&mut self, now: Duration, stamp: Duration, velocity: Velocity) {
        let is_neutral = [velocity.forward, velocity.sideways, velocity.turn]
            .iter()
            .all(|part| part.abs() <= self.deadband);
        // Input that cannot be trusted still takes over, but it moves nothing.
        let is_trusted = velocity.is_finite() && now >= self.draining_until;
        self.feed.offer_maybe_unstamped(
            now,
            stamp,
            (!is_neutral).then_some(if is_trusted { velocity } else { Velocity::ZERO }),
        );
    }

    /// What the operator wants, while they have taken over.
    pub fn command(&self, now: Duration) -> Option<Velocity> {
        *self.feed.fresh(now)?
    }

    pub fn reset(&mut self) {
        self.feed.reset();
    }
}
