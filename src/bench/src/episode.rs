//! One task, run once by one agent, and graded.

use crate::agents::{self, Equipment};
use crate::suite::leading_bits;
use crate::{Arm, Suite, TaskSpec, grade};
use bt_agent_actor::{Actor, Event, EventKind, Outcome, TaskResult};
use bt_agent_model::{Cancel, Model, ModelError, Request, Response};
use bt_agent_runtime::{Agent, Scene};
use bt_agent_textworld::{Fault, FaultPlan, TextRobot};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::sync::Arc;
use std::time::Instant;

/// Each worker asks for a model of its own, and they share the weights.
pub type ModelFactory<'a> = dyn Fn() -> Result<Box<dyn Model>, String> + Sync + 'a;

/// A line of `episodes.jsonl`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Episode {
    pub format: u32,
    pub suite: String,
    pub fingerprint: String,
    pub suite_tasks: usize,
    pub arm: Arm,
    pub task: String,
    pub seed: u64,
    pub category: String,
    pub instruction: String,
    /// What the grader found wanting; `None` is a success.
    pub shortfall: Option<String>,
    pub outcome: Outcome,
    pub cause: Option<String>,
    pub faults: Vec<Fault>,
    pub collisions: usize,
    pub output_tokens: usize,
    /// Each event's kind and detail.
    pub trace: Vec<(String, String)>,
    pub decision_ms: Vec<f32>,
    /// Wall time, divided by the number of workers.
    pub seconds: f64,
}

pub(crate) struct Played {
    pub result: TaskResult,
    pub verdict: Result<(), String>,
    trace: Vec<(String, String)>,
    faults: Vec<Fault>,
    collisions: usize,
}

pub(crate) fn play(
    task: &TaskSpec,
    scene: &Arc<Scene>,
    arm: &Arm,
    seed: u64,
    actor: &mut dyn Actor,
) -> Result<Played, String> {
    const NOT_TEXT: &str = "the robot is not the text world's";
    let mut agent = Agent::in_text_world(scene, task.start.unwrap_or(scene.start))?;
    agent.rules = arm.rules(task.calls());
    // By task and seed alone, so that every agent, worker and shard meets the same faults.
    let fault_seed = leading_bits(Sha256::new_with_prefix(&task.id).chain_update(seed.to_le_bytes()));
    agent.robot::<TextRobot>().ok_or(NOT_TEXT)?.faults = FaultPlan::new(arm.faults.kinds(), fault_seed);

    let mut trace = Vec::new();
    let mut note = |Event { kind, detail, .. }| {
        trace.extend((kind != EventKind::Task).then(|| (<&str>::from(kind).into(), detail)))
    };
    let result = agent.run_task(actor, &task.instruction, &Cancel::default(), &mut note);
    let TextRobot { world, faults, .. } = agent.robot().ok_or(NOT_TEXT)?;
    Ok(Played {
        verdict: grade(task, world.record(), result.outcome),
        result,
        trace,
        faults: faults.injected().collect(),
        collisions: world.collisions,
    })
}

/// Times each reply.
pub(crate) struct Stopwatch {
    model: Box<dyn Model>,
    decision_ms: Vec<f32>,
}

impl Stopwatch {
    pub fn new(model: Box<dyn Model>) -> Self {
        Self { model, decision_ms: Vec::new() }
    }
}

impl Model for Stopwatch {
    fn begin_task(&mut self) {
        self.model.begin_task();
    }

    fn respond(&mut self, request: &Request<'_>, cancel: &Cancel) -> Result<Response, ModelError> {
        let started = Instant::now();
        self.model
            .respond(request, cancel)
            .inspect(|_| self.decision_ms.push(started.elapsed().as_secs_f32() * 1e3))
    }
}

impl Episode {
    pub(crate) const FORMAT: u32 = 1;

    pub(crate) fn run(
        suite: &Suite,
        task: &TaskSpec,
        arm: &Arm,
        seed: u64,
        mut model: Option<&mut Stopwatch>,
        max_tokens: usize,
    ) -> Result<Self, String> {
        let scene = suite.scene(task).map_err(|error| error.to_string())?;
        let started = Instant::now();
        let equipment = Equipment {
            task,
            scene: &scene,
            model: model.as_deref_mut().map(|model| model as &mut dyn Model),
            max_tokens,
        };
        let played = play(task, &scene, arm, seed, agents::actor(arm, equipment)?.as_mut())?;
        Ok(Self {
            format: Self::FORMAT,
            suite: suite.name.clone(),
            fingerprint: suite.fingerprint.clone(),
            suite_tasks: suite.tasks.len(),
            arm: arm.clone(),
            task: task.id.clone(),
            seed,
            category: task.category.clone(),
            instruction: task.instruction.clone(),
            shortfall: played.verdict.err(),
            outcome: played.result.outcome,
            cause: played.result.cause,
            faults: played.faults,
            collisions: played.collisions,
            output_tokens: played.result.output_tokens,
            trace: played.trace,
            decision_ms: model.map(|model| std::mem::take(&mut model.decision_ms)).unwrap_or_default(),
            seconds: started.elapsed().as_secs_f64(),
        })
    }
}
