//! One task in progress: all that an Actor may do, under the task's rules.

use crate::supervisor::FINISH;
use crate::watchdog::Watchdog;
use crate::{Actor, Ending, Event, EventKind, Outcome, Step, StepStatus, Supervisor, TaskResult};
use bt_agent_model::{Call, Cancel, Tool};
use bt_agent_skills::{Message, codes, listing};
use bt_agent_tree::Failure;

pub const MAX_INSTRUCTION: usize = 2000;
const MOST_BRIEFED: usize = 10;
/// Ids that the Actor may name; those mentioned longest ago make room.
const MOST_NAMEABLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// `finish` and unusable replies count.
    pub max_calls: usize,
    pub feedback: Feedback,
    pub watchdog: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { max_calls: 500, feedback: Feedback::Full, watchdog: true }
    }
}

/// How much a failure tells the Actor. Anything less than full is for ablations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    Full,
    NoCaptureGuidance,
    StatusOnly,
}

pub fn check_instruction(instruction: &str) -> Result<(), String> {
    if instruction.trim().is_empty() {
        Err("the instruction is empty".into())
    } else if instruction.chars().count() > MAX_INSTRUCTION {
        Err(format!("the instruction is longer than the limit of {MAX_INSTRUCTION} characters"))
    } else {
        Ok(())
    }
}

pub struct Task<'a> {
    supervisor: &'a mut Supervisor,
    instruction: &'a str,
    rules: Rules,
    cancel: &'a Cancel,
    observer: &'a mut dyn FnMut(Event),
    watchdog: Watchdog,
    nameable: Vec<String>,
    steps: Vec<Step>,
    calls: usize,
    output_tokens: usize,
}

impl<'a> Task<'a> {
    pub(crate) fn new(
        supervisor: &'a mut Supervisor,
        instruction: &'a str,
        rules: Rules,
        cancel: &'a Cancel,
        observer: &'a mut dyn FnMut(Event),
    ) -> Self {
        let (watchdog, instruction) = (Watchdog::default(), instruction.trim());
        Self {
            supervisor,
            instruction,
            rules,
            cancel,
            observer,
            watchdog,
            nameable: Vec::new(),
            steps: Vec::new(),
            calls: 0,
            output_tokens: 0,
        }
    }

    pub(crate) fn run(mut self, actor: &mut dyn Actor) -> TaskResult {
        self.emit(EventKind::Task, "", self.instruction.to_owned());
        let Err(Ending { outcome, cause }) =
            check_instruction(self.instruction).map_err(Ending::failed).and_then(|()| actor.act(&mut self));
        let detail =
            cause.as_ref().map_or(outcome.name().to_owned(), |cause| format!("{}: {cause}", outcome.name()));
        self.emit(EventKind::Finished, "", detail);
        let reports = std::mem::take(&mut self.supervisor.context.reports);
        TaskResult { outcome, cause, steps: self.steps, reports, output_tokens: self.output_tokens }
    }

    pub fn instruction(&self) -> &str {
        self.instruction
    }

    pub fn tools(&self) -> &[Tool] {
        self.supervisor.tools()
    }

    pub fn cancel(&self) -> &Cancel {
        self.cancel
    }

    /// The objects that the Actor has been told of, so that a grammar stays small in a scene of any size.
    pub fn nameable(&self) -> &[String] {
        &self.nameable
    }

    /// What the agent knows, for Actors that are not models.
    pub fn context(&self) -> &bt_agent_skills::Context {
        &self.supervisor.context
    }

    /// The known objects that the instruction speaks of, then the instruction.
    pub fn briefing(&mut self) -> String {
        let context = &self.supervisor.context;
        let matches = context.memory.search(
            self.instruction,
            context.memory.objects().iter(),
            context.place(),
            MOST_BRIEFED,
        );
        let known = listing("Known", &matches);
        self.mention(&known);
        format!("{}\nTask: {}", known.text, self.instruction)
    }

    /// Runs a call to its end. An error is the end of the task, which `finish` brings about too.
    pub fn call(&mut self, call: &Call) -> Result<Step, Ending> {
        self.check_cancel()?;
        self.emit(EventKind::Decision, &call.skill, call.render(self.tools()));
        let result = match self
            .tools()
            .last()
            .filter(|_| call.skill == FINISH)
            .map(|finish| finish.validate(&call.args))
        {
            Some(Ok(args)) if args["outcome"] == "done" => return Err(Outcome::Done.into()),
            Some(Ok(_)) => return Err(Outcome::Infeasible.into()),
            Some(Err(cause)) => Err(codes::INVALID_ARGUMENTS.because(cause).at(&"accept_call".into())),
            None => self.supervisor.run_skill(call, self.cancel),
        };
        let step = self.step(call, result);
        let kind = if step.status == StepStatus::Success { EventKind::Success } else { EventKind::Failure };
        self.emit(kind, &call.skill, step.feedback.clone());
        let alarm = self.watchdog.note_step(&step);
        if call.skill != FINISH {
            self.steps.push(step.clone());
        }
        self.count_call(alarm)?;
        Ok(step)
    }

    /// A reply that could not be read as a call. It costs one.
    pub fn unusable(&mut self, cause: &str) -> Result<(), Ending> {
        self.emit(EventKind::Unusable, "", cause.to_owned());
        let alarm = self.watchdog.note_unusable();
        self.count_call(alarm)
    }

    pub fn count_tokens(&mut self, tokens: usize) -> Result<(), Ending> {
        self.output_tokens += tokens;
        self.sound(Watchdog::check_tokens(self.output_tokens, self.rules.max_calls))
    }

    fn count_call(&mut self, alarm: Option<String>) -> Result<(), Ending> {
        self.check_cancel()?;
        self.sound(alarm)?;
        self.calls += 1;
        if self.calls >= self.rules.max_calls {
            return Err(Ending::failed(format!("watchdog: call_limit: {} calls were made", self.calls)));
        }
        Ok(())
    }

    fn sound(&self, alarm: Option<String>) -> Result<(), Ending> {
        alarm
            .filter(|_| self.rules.watchdog)
            .map_or(Ok(()), |alarm| Err(Ending::failed(format!("watchdog: {alarm}"))))
    }

    fn check_cancel(&self) -> Result<(), Ending> {
        if self.cancel.is_cancelled() { Err(Outcome::Cancelled.into()) } else { Ok(()) }
    }

    fn step(&mut self, call: &Call, result: Result<Message, Failure>) -> Step {
        let found = result.as_ref().map(|message| message.found.clone()).unwrap_or_default();
        let (status, code, leaf, feedback) = match result {
            Ok(message) => {
                self.mention(&message);
                (StepStatus::Success, None, None, message.text)
            }
            Err(Failure { leaf, code, detail }) => {
                let feedback = match self.rules.feedback {
                    Feedback::StatusOnly => format!("{} failed.", call.skill),
                    Feedback::NoCaptureGuidance if call.skill == "capture" => {
                        format!("Failed at {leaf}: {}.", code.name)
                    }
                    _ => format!(
                        "Failed at {leaf}: {}, {}. {}",
                        code.name,
                        detail.trim_end_matches('.'),
                        code.advice
                    ),
                };
                (StepStatus::Failure, Some(code.name.to_owned()), Some(leaf.to_string()), feedback)
            }
        };
        Step { skill: call.skill.clone(), args: call.args.clone(), status, code, leaf, feedback, found }
    }

    fn mention(&mut self, message: &Message) {
        for id in message.others.iter().chain(&message.found) {
            self.nameable.retain(|other| other != id);
            self.nameable.push(id.clone());
        }
        self.nameable.drain(..self.nameable.len().saturating_sub(MOST_NAMEABLE));
    }

    fn emit(&mut self, kind: EventKind, skill: &str, detail: String) {
        (self.observer)(Event { kind, skill: skill.into(), detail });
    }
}
