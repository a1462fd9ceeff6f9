#![cfg(test)]

mod endpoint;
mod script;
mod syntax;
mod validate;

use bt_agent_model::{Call, Kind, Parameter, Tool};
use serde_json::{Value, json};

fn tools() -> Vec<Tool> {
    let parameter = |name: &str, kind, required| Parameter {
        name: name.into(),
        description: format!("The {name}."),
        kind,
        required,
    };
    let tool =
        |name: &str, parameters| Tool { name: name.into(), description: format!("Does {name}."), parameters };
    let viewpoint = parameter("viewpoint", Kind::Integer { min: 0, max: 3 }, false);
    let pace = parameter("pace", Kind::Choice(vec!["slow".into(), "fast".into()]), false);
    vec![
        tool("navigate", vec![parameter("target", Kind::Object, true), viewpoint, pace]),
        tool("report", vec![parameter("text", Kind::Text { max_characters: 70 }, true)]),
    ]
}

fn call(skill: &str, args: Value) -> Call {
    serde_json::from_value(json!({"skill": skill, "args": args})).unwrap()
}
