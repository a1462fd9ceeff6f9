//! From episodes to figures, and from figures to a table, JSON and a page.

mod folder;
mod html;
mod statistics;
mod summary;
mod table;
mod tally;

pub use folder::Folder;
pub use summary::Results;
pub use tally::Tally;
