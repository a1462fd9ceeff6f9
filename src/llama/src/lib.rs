//! Opens any model by its SPEC, and runs GGUF models in this process on llama.cpp.

mod adapter;
mod catalogue;
mod inference;
mod prompt;
mod source;
mod store;
mod template;
mod transcript;

pub use adapter::Record;
pub use catalogue::{Entry, catalogue};
pub use source::{Options, Source, open};
pub use transcript::{Span, Transcriber};
