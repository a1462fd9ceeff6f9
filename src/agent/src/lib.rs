//! The Actor chooses one skill at a time; the supervisor runs it; the watchdog ends a task that is getting nowhere.

mod actor;
mod event;
mod history;
mod record;
mod supervisor;
mod task;
mod watchdog;

pub use actor::{Actor, GUIDANCE, ModelActor, system_prompt};
pub use event::{Event, EventKind};
pub use history::History;
pub use record::{Ending, Outcome, Step, StepStatus, TaskResult};
pub use supervisor::Supervisor;
pub use task::{Feedback, MAX_INSTRUCTION, Rules, Task, check_instruction};
