//! What is known of the e-stop's switch. The latch itself is the gate's.

use std::time::Duration;

/// When one sender says pressed and another says not, the switch counts as pressed for this long.
const CONTESTED: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, Default)]
pub struct Estop {
    heartbeat: Option<Duration>,
    heard_at: Option<Duration>,
    says_pressed: bool,
    /// A `false` has followed a `true` since the last release.
    was_cleared: bool,
    contested_until: Duration,
}

impl Estop {
    pub fn new(heartbeat: Option<Duration>) -> Self {
        Self { heartbeat, ..Self::default() }
    }

    pub fn hear(&mut self, now: Duration, pressed: bool) {
        if pressed && self.was_cleared {
            self.contested_until = now + CONTESTED;
        }
        if self.says_pressed && !pressed {
            self.was_cleared = true;
        }
        (self.heard_at, self.says_pressed) = (Some(now), pressed);
    }

    pub fn released(&mut self) {
        self.was_cleared = false;
    }

    pub fn is_pressed(&self, now: Duration) -> bool {
        self.says_pressed || now < self.contested_until
    }

    pub fn is_unheard(&self) -> bool {
        self.heartbeat.is_some() && self.heard_at.is_none()
    }

    pub fn has_fallen_silent(&self, now: Duration) -> bool {
        self.heartbeat
            .zip(self.heard_at)
            .is_some_and(|(heartbeat, heard_at)| now.saturating_sub(heard_at) > heartbeat)
    }
}
