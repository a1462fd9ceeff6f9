use crate::Failure;
use serde::Serialize;

/// The result of one tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Success,
    Failure(Failure),
    /// Work is under way.
    Running,
    /// Nothing happens until something outside the tree changes.
    Waiting,
}

/// What a node last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Idle,
    Success,
    Failure,
    Running,
    Waiting,
    Halted,
}

impl Status {
    #[inline]
    pub fn state(&self) -> State {
        match self {
            Self::Success => State::Success,
            Self::Failure(_) => State::Failure,
            Self::Running => State::Running,
            Self::Waiting => State::Waiting,
        }
    }
}

impl State {
    /// Started and not finished.
    #[inline]
    pub fn is_active(self) -> bool {
        matches!(self, Self::Running | Self::Waiting)
    }
}
