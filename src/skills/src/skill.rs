//! One declaration gives a skill's schema, grammar, validation and tree.

use crate::{Context, GuardedTree, codes, inspection};
use bt_agent_model::{Call, Kind, Parameter, Tool};
use bt_agent_robot::input::suggestion;
use bt_agent_tree::{Fault, Tree};
use bt_agent_world::Known;
use serde_json::{Map, Value};
use std::sync::Arc;

type Build = dyn Fn(&Arguments<'_>) -> Result<GuardedTree, Fault> + Send + Sync;

#[derive(Clone)]
pub struct Skill {
    tool: Tool,
    build: Arc<Build>,
}

impl Skill {
    pub fn new(
        name: &str,
        description: &str,
        build: impl Fn(&Arguments<'_>) -> Result<GuardedTree, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self {
            tool: Tool { name: name.into(), description: description.into(), parameters: Vec::new() },
            build: Arc::new(build),
        }
    }

    pub fn required(self, name: &str, kind: Kind, description: &str) -> Self {
        self.with(name, kind, description, true)
    }

    pub fn optional(self, name: &str, kind: Kind, description: &str) -> Self {
        self.with(name, kind, description, false)
    }

    fn with(mut self, name: &str, kind: Kind, description: &str, required: bool) -> Self {
        self.tool.parameters.push(Parameter {
            name: name.into(),
            description: description.into(),
            kind,
            required,
        });
        self.tool.parameters.sort_by_key(|parameter| !parameter.required);
        self
    }
}

/// A call's arguments, already checked against the skill's declaration.
pub struct Arguments<'a> {
    values: Map<String, Value>,
    context: &'a Context,
}

impl Arguments<'_> {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.get(name)?.as_str()
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.values.get(name)?.as_i64()
    }

    pub fn object(&self, name: &str) -> Result<&Known, Fault> {
        let (memory, id) = (&self.context.memory, self.text(name).unwrap_or_default());
        memory.get(id).ok_or_else(|| {
            let hint = suggestion(id, memory.objects().iter().map(|object| object.id.as_str()));
            codes::UNKNOWN_TARGET.because(format!("no known object has the id {id:?}{hint}"))
        })
    }
}

/// The skills that an agent can call.
#[derive(Clone, Default)]
pub struct Library {
    skills: Vec<Skill>,
}

impl Library {
    /// `query`, `navigate`, `survey`, `capture`, `press` and `report`.
    pub fn inspection() -> Self {
        Self { skills: inspection::skills() }
    }

    /// Replaces any skill of the same name.
    pub fn register(&mut self, skill: Skill) {
        self.skills.retain(|other| other.tool.name != skill.tool.name);
        self.skills.push(skill);
    }

    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.skills.iter().map(|skill| &skill.tool)
    }

    /// Checks the call and resolves its objects. Returns its tree, and the id of its first object.
    pub fn accept(&self, call: &Call, context: &Context) -> Result<(Tree<Context>, Option<String>), Fault> {
        let skill = self.skills.iter().find(|skill| skill.tool.name == call.skill).ok_or_else(|| {
            let hint = suggestion(&call.skill, self.tools().map(|tool| tool.name.as_str()));
            codes::UNKNOWN_SKILL.because(format!("there is no skill {:?}{hint}", call.skill))
        })?;
        let values =
            skill.tool.validate(&call.args).map_err(|cause| codes::INVALID_ARGUMENTS.because(cause))?;
        let arguments = Arguments { values, context };
        let mut target = None;
        for parameter in &skill.tool.parameters {
            if parameter.kind == Kind::Object && arguments.values.contains_key(&parameter.name) {
                let object = arguments.object(&parameter.name)?;
                target.get_or_insert_with(|| object.id.clone());
            }
        }
        Ok(((skill.build)(&arguments)?.0, target))
    }
}
