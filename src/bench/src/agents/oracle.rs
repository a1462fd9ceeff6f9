//! Knows the goal and the scene's truth, but must still do everything through the skills.

use super::errands::{finish, go_and, persist, visit};
use crate::grader::contains;
use crate::{GoalEntry, TaskSpec};
use bt_agent_actor::{Actor, Ending, Step, Task};
use bt_agent_textworld::SIGHT;
use bt_agent_world::{Known, Object, Scene, viewpoint_at};
use serde_json::{Value, json};
use std::convert::Infallible;

const LANDMARKS_TRIED: usize = 4;
/// A fault may spoil one.
const SURVEYS_IN_VIEW: usize = 3;
const CAPTURE_RANGE: f64 = 3.0;
/// An object this near its landmark is in range from any side of it.
const SURE_TO_SHOW: f64 = 2.0;
/// A container may hold the panel of another, but not without end.
const DEEPEST: usize = 4;

pub struct Oracle<'a> {
    spec: &'a TaskSpec,
    scene: &'a Scene,
    pressed: Vec<&'a String>,
    /// What the robot has observed.
    heard: Vec<String>,
    depth: usize,
}

impl<'a> Oracle<'a> {
    pub fn new(spec: &'a TaskSpec, scene: &'a Scene) -> Self {
        Self { spec, scene, pressed: Vec::new(), heard: Vec::new(), depth: 0 }
    }

    pub fn has_observed(&self, answer: &str) -> bool {
        self.heard.iter().any(|text| contains(text, answer))
    }

    fn object(&self, id: &str) -> Option<&'a Object> {
        self.scene.index_of(id).map(|index| &self.scene.objects[index])
    }

    fn hear(&mut self, step: Option<Step>) -> bool {
        step.map(|step| self.heard.push(step.feedback)).is_some()
    }

    /// Tries the objects, the easiest first, until `skill` has succeeded on one.
    fn any_of(&mut self, task: &mut Task<'_>, skill: &str, ids: &'a [String]) -> Result<bool, Ending> {
        let mut objects: Vec<_> = ids.iter().filter_map(|id| self.object(id)).collect();
        objects.sort_by_key(|object| (object.inside.is_some(), !object.mapped));
        for object in objects {
            if self.use_on(task, skill, object)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn use_on(&mut self, task: &mut Task<'_>, skill: &str, object: &'a Object) -> Result<bool, Ending> {
        if !self.uncover(task, object)? {
            return Ok(false);
        }
        let mut step = None;
        if skill == "capture" && self.is_in_view(task, object, CAPTURE_RANGE) {
            step = persist(task, skill, json!({"target": object.id}))?;
        }
        if step.is_none() {
            step =
                if skill == "navigate" { visit(task, &object.id)? } else { go_and(task, skill, &object.id)? };
        }
        self.pressed.extend((skill == "press" && step.is_some()).then_some(&object.id));
        Ok(self.hear(step))
    }

    /// Opens whatever hides the object, and finds it if it is not known.
    fn uncover(&mut self, task: &mut Task<'_>, object: &'a Object) -> Result<bool, Ending> {
        self.depth += 1;
        let is_open = match object.inside.as_deref().and_then(|id| self.object(id)) {
            Some(container) => self.depth <= DEEPEST && self.open(task, container)?,
            None => true,
        };
        self.depth -= 1;
        Ok(is_open && self.find(task, object)?)
    }

    fn open(&mut self, task: &mut Task<'_>, container: &'a Object) -> Result<bool, Ending> {
        let sequence = &container.opened_by;
        if self.pressed.windows(sequence.len()).any(|presses| presses.iter().copied().eq(sequence)) {
            return Ok(true);
        }
        for panel in sequence {
            if !self.any_of(task, "press", std::slice::from_ref(panel))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_in_view(&self, task: &Task<'_>, object: &Object, range: f64) -> bool {
        let place = task.context().place();
        place.distance(object.point()) < range && self.scene.terrain.in_sight(place, object.point())
    }

    /// Goes from landmark to landmark until a survey shows the object. Each survey may add nearer landmarks.
    fn find(&mut self, task: &mut Task<'_>, object: &Object) -> Result<bool, Ending> {
        let (mut tried, mut surveys) = (Vec::new(), 0);
        let is_landmark = |known: &Known| known.point().distance(object.point()) < SIGHT;
        if !task.context().memory.objects().iter().any(is_landmark) {
            persist(task, "survey", json!({}))?;
        }
        while task.context().memory.get(&object.id).is_none() {
            let is_in_view = self.is_in_view(task, object, SIGHT) && surveys < SURVEYS_IN_VIEW;
            if !is_in_view && let Some(call) = self.next_landmark(task, object, &tried) {
                persist(task, "navigate", call.clone())?;
                tried.push(call);
                if !self.is_in_view(task, object, SIGHT) {
                    persist(task, "survey", json!({}))?;
                }
            } else if surveys < SURVEYS_IN_VIEW {
                surveys += 1;
                let step = persist(task, "survey", json!({"description": object.label}))?;
                self.hear(step);
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The arguments of the most promising `navigate` that has not been tried.
    fn next_landmark(&self, task: &Task<'_>, object: &Object, tried: &[Value]) -> Option<Value> {
        let mut known: Vec<_> = task.context().memory.objects().iter().collect();
        // The nearest first, but one in another room is likely to be behind a wall.
        let holder =
            object.support.iter().chain(&object.inside).find_map(|id| self.object(id)?.room.as_ref());
        let room = object.room.as_ref().or(holder);
        let distance = |known: &Known| known.point().distance(object.point());
        known.sort_by_key(|known| {
            (room.is_some() && known.room.as_ref() != room, (distance(known) * 100.0) as u64)
        });
        let calls = known.into_iter().take(LANDMARKS_TRIED).flat_map(|known| {
            let facing =
                json!({"target": known.id, "viewpoint": viewpoint_at(known.point(), object.point())});
            let any_side = json!({"target": known.id});
            if distance(known) > SURE_TO_SHOW { [facing, any_side] } else { [any_side, facing] }
        });
        calls.into_iter().find(|call| !tried.contains(call))
    }

    /// Goes and sees the answer, where the scene holds it, before giving it.
    fn report(&mut self, task: &mut Task<'_>, accept: &[String], reject: &[String]) -> Result<bool, Ending> {
        let says = |text: &str| accept.iter().any(|answer| contains(text, answer));
        let objects = self.scene.objects.iter();
        let written = objects.clone().filter(|object| object.text.as_deref().is_some_and(says));
        let described = objects.filter(|object| {
            let state = ["open", "closed"].into_iter().filter(|_| !object.opened_by.is_empty());
            object
                .attributes
                .iter()
                .chain(&object.room)
                .chain([&object.label])
                .map(String::as_str)
                .chain(state)
                .any(says)
        });
        let sources: Vec<_> = written.chain(described).take(LANDMARKS_TRIED).collect();
        // An instruction that asks "open or closed?" is no evidence of either; one that dictates a report is.
        self.heard.extend(sources.is_empty().then(|| self.spec.instruction.clone()));
        for object in sources.into_iter().filter(|_| !self.spec.is_infeasible()) {
            if accept.iter().any(|answer| self.has_observed(answer)) {
                break;
            }
            if object.text.is_some() || !object.opened_by.is_empty() {
                self.use_on(task, "capture", object)?;
            }
            if !accept.iter().any(|answer| self.has_observed(answer)) && self.uncover(task, object)? {
                let step = persist(task, "query", json!({"description": object.id}))?;
                self.hear(step);
            }
        }
        let answer = accept
            .iter()
            .find(|answer| !reject.iter().any(|wrong| contains(answer, wrong)))
            .or(accept.first());
        Ok(persist(task, "report", json!({"text": answer}))?.is_some())
    }
}

impl Actor for Oracle<'_> {
    fn act(&mut self, task: &mut Task<'_>) -> Result<Infallible, Ending> {
        let mut is_done = true;
        for entry in &self.spec.goal {
            is_done &= match entry {
                GoalEntry::Visit(ids) => self.any_of(task, "navigate", ids)?,
                GoalEntry::Capture(ids) => self.any_of(task, "capture", ids)?,
                GoalEntry::Press(ids) => self.any_of(task, "press", ids)?,
                GoalEntry::Report { accept, reject } => self.report(task, accept, reject)?,
                GoalEntry::Infeasible => false,
            };
        }
        finish(task, is_done)
    }
}
