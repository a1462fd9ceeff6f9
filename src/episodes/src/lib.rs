//! Training data for an adapter: generated tasks, carried out by an oracle in the text world.

mod assignment;
mod episode;
mod export;
mod names;
mod oracle;
mod phrase;
mod site;
mod suite;
mod wording;

pub use export::{Export, Exported};
pub use suite::write_suite;
