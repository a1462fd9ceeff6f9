//! Freshness: a value is fresh if it arrived recently on the monotonic clock, with a stamp that advanced.

use bt_agent_robot::Received;
use std::time::Duration;

/// A sender whose stamps went back is believed again after this many rising ones, so that a stepped clock or
/// one wild stamp does not silence it for good.
const RISES_TO_RECOVER: u32 = 10;

#[derive(Clone, Debug)]
pub struct Feed<T> {
    timeout: Duration,
    latest: Option<Received<T>>,
    accepted_stamp: Option<Duration>,
    offered_stamp: Duration,
    /// Rising stamps in a row that were turned down while the feed was stale.
    rises: u32,
}

impl<T> Feed<T> {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, latest: None, accepted_stamp: None, offered_stamp: Duration::ZERO, rises: 0 }
    }

    /// Whether the message was news.
    pub fn offer(&mut self, now: Duration, stamp: Duration, value: T) -> bool {
        let is_rising = stamp > std::mem::replace(&mut self.offered_stamp, stamp);
        self.rises = if is_rising && self.fresh(now).is_none() { self.rises + 1 } else { 0 };
        let is_news = Some(stamp) > self.accepted_stamp || self.rises == RISES_TO_RECOVER;
        if is_news {
            (self.latest, self.accepted_stamp) = (Some(Received { at: now, value }), Some(stamp));
        }
        is_news
    }

    /// For senders that may leave their stamps at zero.
    pub fn offer_maybe_unstamped(&mut self, now: Duration, stamp: Duration, value: T) -> bool {
        if stamp.is_zero() {
            self.accepted_stamp = None;
        }
        self.offer(now, stamp, value)
    }

    pub fn fresh(&self, now: Duration) -> Option<&T> {
        self.latest.as_ref()?.fresh(now, self.timeout)
    }

    /// However old.
    pub fn latest(&self) -> Option<&Received<T>> {
        self.latest.as_ref()
    }

    /// Forgets everything, as when simulated time starts again.
    pub fn reset(&mut self) {
        *self = Self::new(self.timeout);
    }
}
