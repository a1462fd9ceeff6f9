use serde::Serialize;

/// Something that happened in a task, for whoever is watching.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub kind: EventKind,
    /// Empty for events of the task as a whole.
    pub skill: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum EventKind {
    /// The detail is the instruction.
    Task,
    /// The detail is the call.
    Decision,
    /// The detail of this and of a failure is the Actor's feedback.
    Success,
    Failure,
    /// A reply that was no call.
    Unusable,
    /// The detail is the outcome, then any cause.
    Finished,
}

impl From<EventKind> for &str {
    fn from(kind: EventKind) -> Self {
        match kind {
            EventKind::Task => "task",
            EventKind::Decision => "decision",
            EventKind::Success => "success",
            EventKind::Failure => "failure",
            EventKind::Unusable => "unusable",
            EventKind::Finished => "finished",
        }
    }
}
