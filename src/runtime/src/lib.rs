//! The wiring that every front end shares, and the public API: give an [`Agent`] a robot, a scene and a model.

mod agent;
mod evidence;

pub use agent::{Agent, check_model};
pub use bt_agent_actor::{
    Actor, Event, EventKind, ModelActor, Outcome, Rules, Step, StepStatus, TaskResult, check_instruction,
};
pub use bt_agent_model::{Cancel, Model};
pub use bt_agent_skills::{Library, Settings};
pub use bt_agent_world::Scene;
pub use evidence::EvidenceFolder;
pub use {
    bt_agent_model as model, bt_agent_robot as robot, bt_agent_skills as skills, bt_agent_tree as tree,
};
