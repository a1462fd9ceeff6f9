//! The agents to compare. All run on the same skills, guards and limits.

mod code;
mod errands;
mod keyword;
mod oracle;
mod text;

pub use oracle::Oracle;

use crate::{Ablation, Arm, TaskSpec};
use bt_agent_actor::{Actor, Ending, ModelActor, Task};
use bt_agent_model::Model;
use bt_agent_world::Scene;
use serde::{Deserialize, Serialize};
use std::convert::Infallible;
use text::{Style, TextActor};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentKind {
    Bt,
    Act,
    React,
    Code,
    Oracle,
    Idle,
    Keyword,
}

impl AgentKind {
    pub fn uses_model(self) -> bool {
        matches!(self, Self::Bt | Self::Act | Self::React | Self::Code)
    }
}

impl std::str::FromStr for AgentKind {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        crate::arm::by_name(name)
    }
}

/// What an agent may be given. Only the oracle gets the task's goal and the scene's truth.
pub struct Equipment<'a> {
    pub task: &'a TaskSpec,
    pub scene: &'a Scene,
    pub model: Option<&'a mut dyn Model>,
    pub max_tokens: usize,
}

pub fn actor<'a>(
    arm: &Arm,
    Equipment { task, scene, model, max_tokens }: Equipment<'a>,
) -> Result<Box<dyn Actor + 'a>, String> {
    let model = model.ok_or("this agent needs a model");
    Ok(match arm.agent {
        AgentKind::Bt if arm.ablation == Ablation::NoStructuredCalls => {
            Box::new(TextActor { model: model?, style: Style::Bare, max_tokens })
        }
        AgentKind::Bt => Box::new(ModelActor(model?)),
        AgentKind::Act => Box::new(TextActor { model: model?, style: Style::Act, max_tokens }),
        AgentKind::React => Box::new(TextActor { model: model?, style: Style::React, max_tokens }),
        AgentKind::Code => Box::new(code::CodeActor { model: model?, max_tokens }),
        AgentKind::Oracle => Box::new(Oracle::new(task, scene)),
        AgentKind::Idle => Box::new(Idle),
        AgentKind::Keyword => Box::new(keyword::Keyword),
    })
}

/// Claims success and does nothing.
struct Idle;

impl Actor for Idle {
    fn act(&mut self, task: &mut Task<'_>) -> Result<Infallible, Ending> {
        errands::finish(task, true)
    }
}
