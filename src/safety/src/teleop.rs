//! The operator's stick.

use crate::Feed;
use bt_agent_robot::{Received, TeleopProfile, Velocity};
use std::time::Duration;

/// A longer gap between two steps means that the gate itself was frozen.
const FROZEN: Duration = Duration::from_millis(250);
/// After a freeze, queued input arrives looking new. This long is enough to drain it.
const DRAIN: Duration = Duration::from_millis(200);

#[derive(Clone, Debug)]
pub struct Teleop {
    deadband: f64,
    timeout: Duration,
    stamps: Feed<()>,
    /// Any input beyond the deadband takes over, whether or not it can be trusted to move the robot.
    takeover: Option<Received<()>>,
    trusted: Option<Received<Velocity>>,
    stepped_at: Duration,
    draining_until: Duration,
}

impl Teleop {
    pub fn new(profile: TeleopProfile) -> Self {
        let timeout = Duration::from_secs_f64(profile.timeout);
        Self {
            deadband: profile.deadband,
            timeout,
            stamps: Feed::new(timeout),
            takeover: None,
            trusted: None,
            stepped_at: Duration::ZERO,
            draining_until: Duration::ZERO,
        }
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
        let is_news = self.stamps.offer_maybe_unstamped(now, stamp, ());
        self.takeover = (!is_neutral).then_some(Received { at: now, value: () });
        // However late it comes, a stop is a stop. A late or repeated command renews nothing.
        if is_neutral || !velocity.is_finite() || now < self.draining_until {
            self.trusted = None;
        } else if is_news {
            self.trusted = Some(Received { at: now, value: velocity });
        }
    }

    /// What the operator wants, while they have taken over.
    pub fn command(&self, now: Duration) -> Option<Velocity> {
        self.takeover.as_ref()?.fresh(now, self.timeout)?;
        let trusted = self.trusted.as_ref().and_then(|trusted| trusted.fresh(now, self.timeout));
        Some(trusted.copied().unwrap_or_default())
    }

    pub fn reset(&mut self) {
        self.stamps.reset();
    }
}
