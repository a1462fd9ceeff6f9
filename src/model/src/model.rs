use crate::{Call, Cancel, Tool};
use serde::Serialize;

pub trait Model: Send {
    /// Called at start-up, to refuse a model that could not serve any task with this prompt and these tools.
    fn check(&mut self, _system: &str, _tools: &[Tool]) -> Result<(), String> {
        Ok(())
    }

    /// Called before a task's first request.
    fn begin_task(&mut self) {}

    /// Blocks until there is a reply, and returns promptly once `cancel` is set.
    fn respond(&mut self, request: &Request<'_>, cancel: &Cancel) -> Result<Response, ModelError>;
}

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub conversation: &'a Conversation,
    pub form: Form<'a>,
}

/// The kind of reply wanted.
#[derive(Clone, Copy, Debug)]
pub enum Form<'a> {
    /// One call. The back end describes the tools to the model, and `objects` are the ids it may name.
    Call { tools: &'a [Tool], objects: &'a [String] },
    /// Unconstrained text.
    Text { max_tokens: usize },
}

/// Grows only at its end, except when the Actor compacts it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Conversation {
    pub system: String,
    pub task: String,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Turn {
    pub reply: Reply,
    pub feedback: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Reply {
    Call(Call),
    /// Text that was asked for, or whatever came back in place of a call.
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub reply: Reply,
    pub output_tokens: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ModelError {
    #[error("cancelled")]
    Cancelled,
    /// The Actor answers this by compacting the conversation and asking again.
    #[error("the conversation does not fit the model's context: {0}")]
    ContextFull(String),
    #[error("{0}")]
    Failed(String),
}
