//! An Actor that knows what the instruction means, but of the world only what the feedback tells it.

use crate::assignment::{Assignment, Errand, Goal};
use bt_agent_actor::{Actor, Ending, Step, Task};
use bt_agent_model::{Call, Conversation, Reply, Turn};
use rand::RngExt;
use rand::rngs::StdRng;
use serde_json::{Map, Value};
use std::convert::Infallible;

/// The chance of leaving out a step on purpose, to show the recovery.
const SLIP: f64 = 0.04;
const MOST_FAILURES: usize = 4;

pub struct Oracle<'a> {
    assignment: &'a Assignment,
    random: &'a mut StdRng,
    failures: usize,
    pub conversation: Conversation,
    /// The turns that were deliberate mistakes, which are not to be learned.
    pub slips: Vec<usize>,
}

impl Actor for Oracle<'_> {
    fn act(&mut self, task: &mut Task<'_>) -> Result<Infallible, Ending> {
        self.conversation.task = task.briefing();
        for goal in &self.assignment.goals {
            self.pursue(task, goal)?;
        }
        if self.assignment.confirm {
            self.call(task, "report", &[("text", "I have finished.".into())])?;
        }
        self.finish(task, "done")
    }
}

impl<'a> Oracle<'a> {
    pub fn new(assignment: &'a Assignment, random: &'a mut StdRng) -> Self {
        Self { assignment, random, failures: 0, conversation: Conversation::default(), slips: Vec::new() }
    }

    fn pursue(&mut self, task: &mut Task<'_>, goal: &Goal) -> Result<(), Ending> {
        let target = self.locate(task, goal)?;
        let skill = match goal.errand {
            Errand::Visit => return self.navigate(task, &target),
            Errand::Press => "press",
            Errand::Photograph | Errand::Read => "capture",
        };
        let (mut must_walk, mut must_survey) = (true, goal.errand == Errand::Press);
        let mut is_slip = self.random.random_bool(SLIP * if must_survey { 2.0 } else { 1.0 });
        if is_slip {
            (must_walk, must_survey) = (must_survey && self.random.random_bool(0.5), false);
        }
        let step = loop {
            if must_walk {
                self.navigate(task, &target)?;
            }
            if must_survey {
                self.survey(task, &goal.name)?;
            }
            if std::mem::take(&mut is_slip) {
                self.slips.push(self.conversation.turns.len());
            }
            let step = self.call(task, skill, &[("target", target.as_str().into())])?;
            let Some(code) = step.code.as_deref() else { break step };
            must_walk = matches!(code, "too_far" | "not_in_view");
            must_survey = goal.errand == Errand::Press && (must_walk || code == "not_surveyed");
        };
        if goal.errand == Errand::Read {
            let text = step.feedback.split('"').nth(1).ok_or_else(|| Ending::failed("no text was read"))?;
            self.call(task, "report", &[("text", text.into())])?;
        }
        Ok(())
    }

    /// The id of the goal's object, searching for it if no feedback has listed it yet.
    fn locate(&mut self, task: &mut Task<'_>, goal: &Goal) -> Result<String, Ending> {
        let landmark = self.first_listed(goal.landmark.as_slice());
        for attempt in 0.. {
            if let Some(id) = self.first_listed(&goal.targets) {
                return Ok(id);
            }
            match (attempt, &landmark) {
                (0, Some(landmark)) => self.navigate(task, landmark)?,
                (0, None) => drop(self.call(task, "query", &[("description", copied(&goal.name))])?),
                // Twice, because a detector can miss.
                (1, _) | (2, Some(_)) => self.survey(task, &goal.name)?,
                _ => break,
            }
        }
        match self.give_up(task, format!("I could not find the {}.", goal.name).into())? {}
    }

    fn first_listed(&self, ids: &[String]) -> Option<String> {
        let mut told = [&self.conversation.task]
            .into_iter()
            .chain(self.conversation.turns.iter().map(|turn| &turn.feedback));
        told.find_map(|text| {
            let places = ids.iter().filter_map(|id| Some((text.find(&format!(" {id} ("))?, id)));
            places.min().map(|(_, id)| id.clone())
        })
    }

    fn navigate(&mut self, task: &mut Task<'_>, target: &str) -> Result<(), Ending> {
        let mut args = vec![("target", Value::from(target))];
        loop {
            let step = self.call(task, "navigate", &args)?;
            if step.code.is_none() {
                return Ok(());
            }
            args.truncate(1);
            args.extend(offered_viewpoint(&step).map(|viewpoint| ("viewpoint", viewpoint.into())));
        }
    }

    fn survey(&mut self, task: &mut Task<'_>, name: &str) -> Result<(), Ending> {
        while self.call(task, "survey", &[("description", copied(name))])?.code.is_some() {}
        Ok(())
    }

    /// Gives up on a failure that trying again will not mend.
    fn call(&mut self, task: &mut Task<'_>, skill: &str, args: &[(&str, Value)]) -> Result<Step, Ending> {
        let args: Map<String, Value> =
            args.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect();
        let call = Call { skill: skill.to_owned(), args };
        let step = task.call(&call);
        let feedback = step.as_ref().map(|step| step.feedback.clone()).unwrap_or_default();
        self.conversation.turns.push(Turn { reply: Reply::Call(call), feedback });
        let step = step?;
        if let Some(code) = &step.code {
            self.failures += 1;
            let is_hopeless = step.feedback.contains("finish as infeasible")
                || code == "unreachable" && offered_viewpoint(&step).is_none();
            if is_hopeless || self.failures >= MOST_FAILURES {
                let detail =
                    step.feedback.split_once(", ").and_then(|(_, rest)| rest.split(['.', ';']).next());
                match self.give_up(task, format!("I had to stop: {}.", detail.unwrap_or(code)).into())? {}
            }
        }
        Ok(step)
    }

    fn give_up(&mut self, task: &mut Task<'_>, reason: Value) -> Result<Infallible, Ending> {
        self.call(task, "report", &[("text", reason)])?;
        self.finish(task, "infeasible")
    }

    fn finish(&mut self, task: &mut Task<'_>, outcome: &str) -> Result<Infallible, Ending> {
        self.call(task, "finish", &[("outcome", outcome.into())])?;
        Err(Ending::failed("finish was refused"))
    }
}

/// With its leading space, a name has the same tokens as in the instruction. Inference trims it.
fn copied(name: &str) -> Value {
    format!(" {name}").into()
}

fn offered_viewpoint(step: &Step) -> Option<u32> {
    step.feedback.split_once("viewpoints: ")?.1.chars().next()?.to_digit(10)
}
