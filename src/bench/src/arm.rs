//! One configuration under test.

use crate::AgentKind;
use bt_agent_actor::{Feedback, Rules};
use bt_agent_textworld::Fault;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arm {
    pub agent: AgentKind,
    /// `None` for an agent that uses none.
    pub model: Option<String>,
    pub faults: Faults,
    pub ablation: Ablation,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ablation {
    None,
    NoStructuredCalls,
    StatusOnly,
    NoCaptureGuidance,
    NoWatchdog,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Faults {
    None,
    All,
    Only(Fault),
}

/// The names that files and the command line use are those that serde gives.
pub(crate) fn name_of(value: impl Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|name| name.as_str().map(Into::into)).unwrap_or_default()
}

pub(crate) fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(name.into_deserializer())
        .map_err(|error: serde::de::value::Error| error.to_string().replace("variant", "name"))
}

impl FromStr for Ablation {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        by_name(name)
    }
}

impl FromStr for Faults {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "none" => Ok(Self::None),
            "all" => Ok(Self::All),
            _ => by_name(name).map(Self::Only).map_err(|error| format!("{error}, `all`, `none`")),
        }
    }
}

impl TryFrom<String> for Faults {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Faults> for String {
    fn from(faults: Faults) -> Self {
        match faults {
            Faults::None => "none".into(),
            Faults::All => "all".into(),
            Faults::Only(fault) => name_of(fault),
        }
    }
}

impl Faults {
    pub(crate) fn kinds(&self) -> &[Fault] {
        match self {
            Self::None => &[],
            Self::All => &Fault::ALL,
            Self::Only(fault) => std::slice::from_ref(fault),
        }
    }
}

impl Arm {
    pub(crate) fn rules(&self, max_calls: usize) -> Rules {
        let feedback = match self.ablation {
            Ablation::StatusOnly => Feedback::StatusOnly,
            Ablation::NoCaptureGuidance => Feedback::NoCaptureGuidance,
            _ => Feedback::Full,
        };
        Rules { max_calls, feedback, watchdog: self.ablation != Ablation::NoWatchdog }
    }
}

impl Display for Arm {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let parts = [
            Some(name_of(self.agent)),
            self.model.clone(),
            (self.ablation != Ablation::None).then(|| name_of(self.ablation)),
            (self.faults != Faults::None).then(|| format!("faults={}", name_of(self.faults))),
        ];
        formatter.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
