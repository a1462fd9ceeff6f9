//! Runs one skill at a time, to its end.

use crate::{Actor, Event, Rules, Task, TaskResult};
use bt_agent_model::{Call, Cancel, Kind, Parameter, Tool};
use bt_agent_skills::{Context, Library, Message};
use bt_agent_tree::{Failure, Status};

pub(crate) const FINISH: &str = "finish";

pub struct Supervisor {
    pub context: Context,
    library: Library,
    tools: Vec<Tool>,
}

impl Supervisor {
    pub fn new(context: Context, library: Library) -> Self {
        Self { context, tools: Self::tools_of(&library), library }
    }

    /// The library's skills, then `finish`.
    pub fn tools_of(library: &Library) -> Vec<Tool> {
        let outcome = Parameter {
            name: "outcome".into(),
            description: "done if every part of the task was carried out, otherwise infeasible".into(),
            kind: Kind::Choice(vec!["done".into(), "infeasible".into()]),
            required: true,
        };
        let finish =
            Tool { name: FINISH.into(), description: "End the task.".into(), parameters: vec![outcome] };
        library.tools().cloned().chain([finish]).collect()
    }

    pub fn tools(&self) -> &[Tool] {
        &self.tools
    }

    /// Blocks until the task has ended. No motion is open when it returns.
    pub fn run_task(
        &mut self,
        actor: &mut dyn Actor,
        instruction: &str,
        rules: Rules,
        cancel: &Cancel,
        observer: &mut dyn FnMut(Event),
    ) -> TaskResult {
        self.context.begin_task();
        Task::new(self, instruction, rules, cancel, observer).run(actor)
    }

    pub(crate) fn run_skill(&mut self, call: &Call, cancel: &Cancel) -> Result<Message, Failure> {
        let context = &mut self.context;
        let (mut tree, target) =
            self.library.accept(call, context).map_err(|fault| fault.at(&"accept_call".into()))?;
        context.result = "Done.".into();
        context.robot.skill_started(&call.skill, target.as_deref());
        let result = loop {
            context.sense(cancel.is_cancelled());
            match tree.tick(context) {
                Status::Success => break Ok(std::mem::take(&mut context.result)),
                Status::Failure(failure) => break Err(failure),
                Status::Running | Status::Waiting => context.robot.wait_for_tick(),
            }
        };
        context.robot.skill_ended(result.is_ok());
        result
    }
}
