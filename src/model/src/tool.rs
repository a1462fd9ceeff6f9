//! A skill as a model sees it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Tool {
    pub name: String,
    pub description: String,
    /// Required parameters come first.
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub description: String,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Text {
        max_characters: usize,
    },
    /// The id of an object that the robot knows.
    Object,
    Integer {
        min: i64,
        max: i64,
    },
    Choice(Vec<String>),
}

/// A call as the model made it; nothing has validated it yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub skill: String,
    #[serde(default)]
    pub args: Map<String, Value>,
}
