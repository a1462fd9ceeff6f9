use crate::Feed;
use bt_agent_robot::BatteryProfile;
use std::time::Duration;

/// A sender that counts from 0 to 100 shows itself by a reading of this or more. It falls by no more than this
/// at a time, which tells its last percent from a full battery.
const FEW_PERCENT: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct Battery {
    profile: BatteryProfile,
    /// `None` is an invalid reading.
    pub feed: Feed<Option<f64>>,
    /// The last reading, if it was on a scale of 0 to 100.
    percent: Option<f64>,
}

impl Battery {
    pub fn new(profile: BatteryProfile) -> Self {
        Self { profile, feed: Feed::new(Duration::from_secs_f64(profile.timeout)), percent: None }
    }

    /// A percentage, a negative number or NaN is no reading at all.
    pub fn hear(&mut self, now: Duration, stamp: Duration, charge: f64) {
        let is_percent =
            charge >= FEW_PERCENT || self.percent.is_some_and(|last| last - charge <= FEW_PERCENT);
        self.percent = is_percent.then_some(charge);
        let is_valid = !is_percent && (0.0..=1.0).contains(&charge);
        self.feed.offer_maybe_unstamped(now, stamp, is_valid.then_some(charge));
    }

    pub fn charge(&self, now: Duration) -> Option<f64> {
        *self.feed.fresh(now)?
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
