use bt_agent_robot::InputError;
use std::fmt::Display;

/// Why a node ended early.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The user's parameters or files. The node exits with status 2.
    #[error("{0}")]
    Input(String),
    #[error("ROS: {0}")]
    Ros(#[from] r2r::Error),
    #[error(transparent)]
    System(#[from] std::io::Error),
}

impl Error {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::input(error)
    }
}
