//! A GGUF model in this process.

mod backend;
mod context;
mod grammar;
mod local;
mod session;
mod tokenizer;
mod weights;

pub use local::Local;
pub use weights::Weights;
