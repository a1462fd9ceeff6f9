use crate::{Detection, Job, Pose};
use serde::Serialize;

/// Keeps what a task produced.
pub trait Archive {
    /// The job succeeds once the evidence is safe.
    fn store(&mut self, evidence: Evidence) -> Job<Result<(), String>>;

    /// An accepted call is about to be ticked. `target` is its object, if it has one.
    fn skill_started(&mut self, _skill: &str, _target: Option<&str>) {}

    fn skill_ended(&mut self, _succeeded: bool) {}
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
