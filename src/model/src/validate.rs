//! Checks a call's arguments against its tool.

use crate::{Kind, Parameter, Tool};
use serde_json::{Map, Value};
use std::fmt;

impl Tool {
    pub fn find<'a>(tools: &'a [Tool], name: &str) -> Result<&'a Tool, String> {
        tools.iter().find(|tool| tool.name == name).ok_or_else(|| {
            let names: Vec<&str> = tools.iter().map(|tool| tool.name.as_str()).collect();
            format!("there is no skill `{name}`; the skills are {}", names.join(", "))
        })
    }

    pub(crate) fn parameter(&self, name: &str) -> Result<&Parameter, String> {
        let found = self.parameters.iter().find(|parameter| parameter.name == name);
        found.ok_or_else(|| format!("{} has no argument `{name}`", self.signature()))
    }

    /// Returns the arguments in the tool's order and in their proper types, or the cause in one sentence.
    /// Whether an object exists is the caller's question.
    pub fn validate(&self, args: &Map<String, Value>) -> Result<Map<String, Value>, String> {
        for name in args.keys() {
            self.parameter(name)?;
        }
        let mut valid = Map::new();
        for Parameter { name, kind, required, .. } in &self.parameters {
            match args.get(name).filter(|value| !value.is_null()) {
                None if *required => return Err(format!("{} needs `{name}` ({kind})", self.name)),
                None => {}
                Some(value) => {
                    let value = kind.accept(value).ok_or_else(|| {
                        format!("`{name}` of {} must be {kind}, not {}", self.name, show(value))
                    })?;
                    valid.insert(name.clone(), value);
                }
            }
        }
        Ok(valid)
    }
}

impl Kind {
    fn accept(&self, value: &Value) -> Option<Value> {
        let fits = match self {
            Kind::Text { max_characters } => value.as_str()?.chars().count() <= *max_characters,
            Kind::Object => !value.as_str()?.is_empty(),
            Kind::Choice(choices) => choices.iter().any(|choice| value == choice),
            Kind::Integer { min, max } => {
                return integer(value).filter(|number| (min..=max).contains(&number)).map(Value::from);
            }
        };
        fits.then(|| value.clone())
    }
}

/// Models write 2, 2.0 and "2" for the same thing.
fn integer(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
        (number == number as i64 as f64).then_some(number as i64)
    })
}

/// A long value is not echoed, since the cause goes back into the model's context.
fn show(value: &Value) -> String {
    let text = value.to_string();
    match value.as_str().unwrap_or(&text).chars().count() {
        0..=60 => text,
        length => format!("a value of {length} characters"),
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Text { max_characters } => write!(formatter, "text of at most {max_characters} characters"),
            Kind::Object => write!(formatter, "an object id"),
            Kind::Integer { min, max } => write!(formatter, "an integer from {min} to {max}"),
            Kind::Choice(choices) => write!(formatter, "{}", choices.join(" or ")),
        }
    }
}
