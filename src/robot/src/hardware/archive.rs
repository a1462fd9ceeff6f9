use crate::{Detection, Job, Pose};
use serde::Serialize;

/// Keeps what a task produced.
pub trait Archive {
    /// The job succeeds once the evidence is safe.
    fn store(&mut self, evidence: Evidence) -> Job<Result<(), String>>;
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Evidence {
    Capture(Capture),
    Report { text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Capture {
    pub target: String,
    /// The robot's, in the map.
    pub pose: Pose,
    pub detection: Detection,
}
