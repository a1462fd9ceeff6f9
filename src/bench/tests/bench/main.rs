#![allow(clippy::unwrap_used)]

mod agents;
mod common;
mod grading;
mod runs;
mod suites;
