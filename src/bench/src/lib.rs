//! The open benchmark: suites of tasks, a grader that reads the world's record, agents to compare, and results.

mod agents;
mod arm;
mod check;
mod episode;
mod grader;
mod results;
mod runner;
mod suite;

pub use agents::AgentKind;
pub use arm::{Ablation, Arm, Faults};
pub use check::{Findings, check_suite, check_task};
pub use episode::{Episode, ModelFactory};
pub use grader::grade;
pub use results::{Folder, Results, Tally};
pub use runner::{Run, Shard};
pub use suite::{GoalEntry, Suite, TaskSpec};
