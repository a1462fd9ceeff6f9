//! What a task did, and how it ended.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Done,
    Infeasible,
    Failed,
    Cancelled,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Infeasible => "infeasible",
            Self::Failed => "failed",
            Self::Cancelled => "cancelled",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub outcome: Outcome,
    /// Why it failed.
    pub cause: Option<String>,
}

impl Ending {
    pub fn failed(cause: impl Into<String>) -> Self {
        Self { outcome: Outcome::Failed, cause: Some(cause.into()) }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, cause: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepStatus {
    Success,
    Failure,
}

/// One call, run or refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub skill: String,
    pub args: Map<String, Value>,
    pub status: StepStatus,
    /// For a failure, as is `leaf`.
    pub code: Option<String>,
    pub leaf: Option<String>,
    /// What the Actor was told.
    pub feedback: String,
    /// The ids of the objects that a success found, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskResult {
    pub outcome: Outcome,
    pub cause: Option<String>,
    /// Without `finish`.
    pub steps: Vec<Step>,
    pub reports: Vec<String>,
    pub output_tokens: usize,
}
