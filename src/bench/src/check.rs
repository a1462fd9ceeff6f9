//! Proves each task solvable within its budget, and its evidence observable, by having the oracle solve it.

use crate::agents::Oracle;
use crate::episode::play;
use crate::grader::contains;
use crate::{Ablation, AgentKind, Arm, Faults, GoalEntry, Suite, TaskSpec};
use bt_agent_actor::StepStatus;
use bt_agent_world::{Scene, similar_words, words};
use serde::Serialize;
use std::sync::Arc;

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Findings {
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

pub fn check_suite(suite: &Suite) -> Findings {
    let mut all = Findings { errors: Vec::new(), warnings: suite.warnings.clone() };
    for (_, task) in suite.by_scene().flatten() {
        let findings = suite.scene(task).map(|scene| check_task(task, &scene));
        let findings = findings
            .unwrap_or_else(|error| Findings { errors: vec![error.to_string()], warnings: Vec::new() });
        all.errors.extend(findings.errors.iter().map(|cause| suite.error(task, cause).to_string()));
        all.warnings.extend(findings.warnings.iter().map(|cause| suite.error(task, cause).to_string()));
    }
    all
}

pub fn check_task(task: &TaskSpec, scene: &Arc<Scene>) -> Findings {
    let mut findings = Findings::default();
    let arm = Arm { agent: AgentKind::Oracle, model: None, faults: Faults::None, ablation: Ablation::None };
    let mut oracle = Oracle::new(task, scene);
    let played = match play(task, scene, &arm, 0, &mut oracle) {
        Ok(played) => played,
        Err(cause) => return Findings { errors: vec![cause], ..findings },
    };
    if let Err(shortfall) = played.verdict {
        let last_failure = played.result.steps.iter().rfind(|step| step.status == StepStatus::Failure);
        let why = played
            .result
            .cause
            .as_ref()
            .or(last_failure.map(|step| &step.feedback))
            .map(|why| format!(" ({why})"));
        findings.errors.push(format!(
            "the oracle cannot solve it in {} calls: {shortfall}{}",
            task.calls(),
            why.unwrap_or_default()
        ));
    }
    for entry in task.goal.iter().filter(|_| !task.is_infeasible()) {
        let GoalEntry::Report { accept, .. } = entry else { continue };
        if accept.iter().any(|answer| oracle.has_observed(answer) || is_a_count(answer, task, scene)) {
            continue;
        }
        if accept.iter().any(|answer| contains("yes no", answer)) {
            findings
                .warnings
                .push(format!("report: {accept:?} is a judgement, so its evidence was not checked"));
        } else {
            findings
                .errors
                .push(format!("report: nothing that the robot can observe says any of {accept:?}"));
        }
    }
    findings
}

/// Whether the answer is the number of objects, in the scene or in one room, of a kind that the instruction names.
fn is_a_count(answer: &str, task: &TaskSpec, scene: &Scene) -> bool {
    let number = |word: &String| word.parse().ok().or(NUMBERS.iter().position(|name| name == word));
    let Some(count) = words(answer).iter().find_map(number) else { return false };
    let asked = words(&task.instruction);
    let is_named = |label: &str| {
        words(label).last().is_some_and(|noun| asked.iter().any(|word| similar_words(word, noun)))
    };
    let is_question = contains(&task.instruction, "how many")
        || asked.iter().any(|word| word == "count" || word == "number");
    is_question
        && scene.objects.iter().filter(|object| is_named(&object.label)).any(|object| {
            let namesakes = scene.objects.iter().filter(|other| other.label == object.label);
            namesakes.clone().count() == count
                || namesakes.filter(|other| other.room == object.room).count() == count
        })
}
