#![allow(dead_code, clippy::unwrap_used)]

use bt_agent_model::{Call, Script};
use bt_agent_runtime::*;
use bt_agent_skills::Library;
use bt_agent_textworld::TextRobot;
use std::path::Path;
use std::sync::Arc;

pub fn workshop() -> Arc<Scene> {
    Arc::new(
        Scene::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../sim/scenes/workshop.yaml")).unwrap(),
    )
}

pub fn agent_in(scene: &Arc<Scene>) -> Agent {
    Agent::in_text_world(scene, scene.start).unwrap()
}

pub fn text_robot(agent: &mut Agent) -> &mut TextRobot {
    agent.robot().unwrap()
}

/// Calls in the compact syntax, separated by semicolons.
pub fn calls(text: &str) -> Vec<Call> {
    let tools = bt_agent_actor::Supervisor::tools_of(&Library::inspection());
    text.split(';').map(|call| Call::parse(call.trim(), &tools).unwrap()).collect()
}

pub fn run_calls(agent: &mut Agent, calls: Vec<Call>) -> TaskResult {
    agent.run_task(&mut ModelActor(Box::new(Script::new(calls))), "a test", &Cancel::default(), &mut |_| {})
}

pub fn run(agent: &mut Agent, script: &str) -> TaskResult {
    run_calls(agent, calls(script))
}

/// Each step's failure code, or `ok`.
pub fn codes(result: &TaskResult) -> Vec<&str> {
    result.steps.iter().map(|step| step.code.as_deref().unwrap_or("ok")).collect()
}
