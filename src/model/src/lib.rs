//! What the Actor asks of a language model, and the back ends that need no model library.

mod cancel;
mod model;
mod syntax;
mod tool;

pub use cancel::Cancel;
pub use model::{Conversation, Form, Model, ModelError, Reply, Request, Response, Turn};
pub use tool::{Call, Kind, Parameter, Tool};
