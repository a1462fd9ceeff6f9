//! Calls with plain retries, for the agents that have no model.

use bt_agent_actor::{Ending, Step, Task};
use bt_agent_model::Call;
use serde_json::{Value, json};
use std::convert::Infallible;

const TRIES: usize = 3;

pub fn call(task: &mut Task<'_>, skill: &str, args: Value) -> Result<Step, Ending> {
    task.call(&Call { skill: skill.into(), args: args.as_object().cloned().unwrap_or_default() })
}

pub fn finish(task: &mut Task<'_>, is_done: bool) -> Result<Infallible, Ending> {
    call(task, "finish", json!({"outcome": if is_done { "done" } else { "infeasible" }}))?;
    Err(Ending::failed("finish did not end the task"))
}

/// The step that succeeded, if any did. It tries again after failures that may pass.
pub fn persist(task: &mut Task<'_>, skill: &str, args: Value) -> Result<Option<Step>, Ending> {
    for _ in 0..TRIES {
        let step = call(task, skill, args.clone())?;
        match step.code.as_deref() {
            None => return Ok(Some(step)),
            Some("blocked" | "stuck" | "short_arrival" | "timeout" | "no_effect" | "not_stored") => {}
            Some(_) => break,
        }
    }
    Ok(None)
}

pub fn visit(task: &mut Task<'_>, id: &str) -> Result<Option<Step>, Ending> {
    persist(task, "navigate", json!({"target": id}))
}

/// Navigates to the object and uses `skill` on it, and does both again if the robot proves not to be there.
pub fn go_and(task: &mut Task<'_>, skill: &str, id: &str) -> Result<Option<Step>, Ending> {
    for _ in 0..2 {
        if visit(task, id)?.is_none() {
            break;
        }
        if skill == "press" {
            persist(task, "survey", json!({}))?;
        }
        if let Some(step) = persist(task, skill, json!({"target": id}))? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}
