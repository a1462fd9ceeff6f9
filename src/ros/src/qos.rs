//! The quality of service of each kind of topic.

use r2r::QosProfile;

/// Only the newest value matters. As a subscription it matches every publisher.
pub const SENSOR: QosProfile = QosProfile::sensor_data().keep_last(1);

/// Several sources share the topic, so one's message must not displace another's.
pub const SHARED_SENSOR: QosProfile = QosProfile::sensor_data().keep_last(100);

/// Every message counts, but none from before the subscriber started.
pub const RELIABLE: QosProfile = QosProfile::default().keep_last(100);

/// A velocity command: reliable, which every driver matches, and never queued behind older ones.
pub const COMMAND: QosProfile = QosProfile::default().keep_last(1);

/// A late subscriber gets the last value.
pub const LATCHED: QosProfile = QosProfile::default().keep_last(1).transient_local();

/// The last value of each of many publishers.
pub const STATIC_TRANSFORMS: QosProfile = LATCHED.keep_last(100);

pub const SERVICE: QosProfile = QosProfile::services_default();
