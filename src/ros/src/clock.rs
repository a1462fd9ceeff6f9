//! ROS time, which is only for stamps. Every time-out runs on the monotonic clock.

use r2r::builtin_interfaces::msg::Time;
use r2r::std_msgs::msg::Header;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

/// The system's time, or with `use_sim_time` the last that was set. Clones share it.
#[derive(Clone, Debug)]
pub struct RosClock {
    simulated_nanoseconds: Option<Arc<AtomicU64>>,
}

impl RosClock {
    pub fn new(use_sim_time: bool) -> Self {
        Self { simulated_nanoseconds: use_sim_time.then(Arc::default) }
    }

    pub fn set_simulated(&self, time: Duration) {
        if let Some(nanoseconds) = &self.simulated_nanoseconds {
            nanoseconds.store(time.as_nanos() as u64, Ordering::Relaxed);
        }
    }

    pub fn now(&self) -> Duration {
        match &self.simulated_nanoseconds {
            Some(nanoseconds) => Duration::from_nanos(nanoseconds.load(Ordering::Relaxed)),
            None => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        }
    }

    pub fn stamp(&self) -> Time {
        r2r::Clock::to_builtin_time(&self.now())
    }

    pub fn header(&self, frame: &str) -> Header {
        Header { stamp: self.stamp(), frame_id: crate::convert::text(frame) }
    }
}

/// A stamp as the time since its clock's origin, or zero if it lies before that.
pub fn since_origin(stamp: &Time) -> Duration {
    u64::try_from(stamp.sec).map_or(Duration::ZERO, |seconds| Duration::new(seconds, stamp.nanosec))
}
