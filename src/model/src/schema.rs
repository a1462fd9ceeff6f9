use crate::{Kind, Parameter, Tool};
use serde_json::{Map, Value, json};

impl Tool {
    /// The JSON Schema of the tool's arguments.
    pub fn schema(&self) -> Value {
        let properties: Map<String, Value> =
            self.parameters.iter().map(|parameter| (parameter.name.clone(), schema(parameter))).collect();
        let required = self.parameters.iter().filter(|parameter| parameter.required);
        let required: Vec<&String> = required.map(|parameter| &parameter.name).collect();
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}

fn schema(parameter: &Parameter) -> Value {
    let mut schema = match &parameter.kind {
        Kind::Text { max_characters } => json!({"type": "string", "maxLength": max_characters}),
        Kind::Object => json!({"type": "string"}),
        Kind::Integer { min, max } => json!({"type": "integer", "minimum": min, "maximum": max}),
        Kind::Choice(choices) => json!({"type": "string", "enum": choices}),
    };
    schema["description"] = parameter.description.as_str().into();
    schema
}
