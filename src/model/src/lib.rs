//! What the Actor asks of a language model, and the back ends that need no model library.

mod cancel;
mod chat;
mod endpoint;
mod http;
mod model;
mod schema;
mod script;
mod syntax;
mod tool;
mod validate;

pub use cancel::Cancel;
pub use endpoint::{API_KEY_VARIABLE, Endpoint};
pub use http::http_client;
pub use model::{Conversation, Form, Model, ModelError, Reply, Request, Response, Turn};
pub use script::Script;
pub use syntax::{describe_tools, is_bare, render_word};
pub use tool::{Call, Kind, Parameter, Tool};
