use crate::Feed;
use bt_agent_robot::BatteryProfile;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Battery {
    profile: BatteryProfile,
    pub feed: Feed<f64>,
}

impl Battery {
    pub fn new(profile: BatteryProfile) -> Self {
        Self { profile, feed: Feed::new(Duration::from_secs_f64(profile.timeout)) }
    }

    /// A percentage, a negative number or NaN is no reading at all.
    pub fn charge(&self, now: Duration) -> Option<f64> {
        self.feed.fresh(now).copied().filter(|charge| (0.0..=1.0).contains(charge))
    }

    pub fn is_silent(&self, now: Duration) -> bool {
        self.feed.fresh(now).is_none()
    }

    // Readings travel in single precision, where 0.05 is a little more than the profile's 0.05.
    pub fn is_low(&self, now: Duration) -> bool {
        self.charge(now).is_some_and(|charge| (charge as f32) < self.profile.reserve as f32)
    }

    pub fn is_critical(&self, now: Duration) -> bool {
        self.charge(now).is_some_and(|charge| charge as f32 <= self.profile.critical as f32)
    }
}
