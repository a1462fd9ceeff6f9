use crate::{call, tools};
use bt_agent_model::Tool;
use serde_json::{Value, json};

fn validate(skill: &str, args: Value) -> Result<Value, String> {
    Tool::find(&tools(), skill)?.validate(&call(skill, args).args).map(Value::Object)
}

#[test]
fn normalises_integers_and_nulls() {
    for viewpoint in [json!(2), json!(2.0), json!("2")] {
        let args = json!({"viewpoint": viewpoint, "target": "a", "pace": null});
        assert_eq!(validate("navigate", args).unwrap().to_string(), r#"{"target":"a","viewpoint":2}"#);
    }
}

#[test]
fn refuses_with_the_cause() {
    for (args, cause) in [
        (json!({"target": null}), "navigate needs `target`"),
        (json!({"target": "a", "force": true}), "no argument `force`"),
        (json!({"target": 5}), "must be an object id, not 5"),
        (json!({"target": "a", "viewpoint": 4}), "from 0 to 3, not 4"),
        (json!({"target": "a", "viewpoint": -1}), "from 0 to 3"),
        (json!({"target": "a", "viewpoint": 1.5}), "from 0 to 3"),
        (json!({"target": "a", "viewpoint": "NaN"}), "from 0 to 3"),
        (json!({"target": "a", "pace": "wild"}), "must be slow or fast"),
    ] {
        let error = validate("navigate", args).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn limits_text_in_characters() {
    assert!(validate("report", json!({"text": "é".repeat(70)})).is_ok());
    let error = validate("report", json!({"text": "é".repeat(71)})).unwrap_err();
    assert!(error.ends_with("not a value of 71 characters"), "{error}");
}

#[test]
fn the_schema_states_the_same_limits() {
    let schema = tools()[0].schema();
    assert_eq!(schema["required"], json!(["target"]));
    assert_eq!(schema["properties"]["viewpoint"]["maximum"], 3);
    assert_eq!(schema["properties"]["pace"]["enum"], json!(["slow", "fast"]));
    assert_eq!(schema["additionalProperties"], false);
}
