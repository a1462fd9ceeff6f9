//! The calls that may be made now, as a Lark grammar for llguidance.

use bt_agent_model::{Kind, Tool, render_word};
use serde_json::{Value, json};

/// `None` if no tool can be called.
pub fn lark(tools: &[Tool], objects: &[String], opening: &str) -> Option<String> {
    let calls: Vec<String> =
        tools.iter().filter_map(|tool| call(tool, !objects.is_empty(), opening)).collect();
    if calls.is_empty() {
        return None;
    }
    let mut grammar = format!("start: {}\n", calls.join(" | "));
    if !objects.is_empty() {
        grammar += &format!("OBJECT: {}\n", one_of(objects));
    }
    Some(grammar)
}

fn call(tool: &Tool, has_objects: bool, opening: &str) -> Option<String> {
    // Built from the last argument back, since an optional one may only follow those before it.
    let mut arguments = String::new();
    for (position, parameter) in tool.parameters.iter().enumerate().rev() {
        let comma = if position == 0 { "" } else { r#"", " "# };
        arguments = match (value(&parameter.kind, has_objects), parameter.required) {
            (Some(value), true) => format!("{comma}{value} {arguments}"),
            (Some(value), false) => format!("({comma}{value} {arguments})?"),
            (None, true) => return None,
            (None, false) => String::new(),
        };
    }
    Some(format!(r#"{} {arguments} ")""#, Value::from(format!("{}{opening}", tool.name))))
}

fn value(kind: &Kind, has_objects: bool) -> Option<String> {
    match kind {
        Kind::Object => has_objects.then(|| "OBJECT".to_owned()),
        Kind::Choice(choices) => (!choices.is_empty()).then(|| format!("({})", one_of(choices))),
        Kind::Text { max_characters } => {
            Some(format!(r#"/"([^"\\\x00-\x1F\x7F]|\\["\\n]){{0,{max_characters}}}"/"#))
        }
        Kind::Integer { min, max } => {
            let strict = json!({"whitespace_flexible": false});
            Some(format!(
                "%json {}",
                json!({"type": "integer", "minimum": min, "maximum": max, "x-guidance": strict})
            ))
        }
    }
}

fn one_of(words: &[String]) -> String {
    words.iter().map(|word| Value::from(render_word(word)).to_string()).collect::<Vec<_>>().join(" | ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use bt_agent_model::Parameter;
    use llguidance::api::TopLevelGrammar;
    use llguidance::toktrie::ApproximateTokEnv;
    use llguidance::{Matcher, ParserFactory};

    fn tools() -> Vec<Tool> {
        let tool = |name: &str, kinds: Vec<(Kind, bool)>| {
            let parameter = |(kind, required): (Kind, bool)| Parameter {
                name: kind.to_string(),
                description: String::new(),
                kind,
                required,
            };
            Tool {
                name: name.into(),
                description: String::new(),
                parameters: kinds.into_iter().map(parameter).collect(),
            }
        };
        vec![
            tool("go", vec![(Kind::Object, true), (Kind::Integer { min: -1, max: 12 }, false)]),
            tool("look", vec![(Kind::Text { max_characters: 4 }, false)]),
            tool("end", vec![(Kind::Choice(vec!["done".into(), "gave up".into()]), true)]),
        ]
    }

    fn allows(objects: &[String], text: &str) -> bool {
        let factory = ParserFactory::new_simple(&ApproximateTokEnv::single_byte_env()).unwrap();
        let grammar = TopLevelGrammar::from_lark(lark(&tools(), objects, "(").unwrap());
        let mut matcher = Matcher::new(Ok(factory.create_parser(grammar).unwrap()));
        text.bytes().all(|byte| matcher.consume_token(byte.into()).is_ok()) && matcher.is_accepting().unwrap()
    }

    #[test]
    fn allows_exactly_the_well_formed_calls() {
        let objects = ["mug_1", "mug_10", "tür.2"].map(String::from);
        let good = [
            "go(mug_1)",
            "go(mug_10, 12)",
            "go(tür.2, -1)",
            "look()",
            r#"look("é\"\\a")"#,
            r#"end("gave up")"#,
        ];
        for text in good {
            assert!(allows(&objects, text), "{text}");
        }
        let bad = [
            "go()",
            "go(mug_2)",
            "go(türx2)",
            "go(mug_1, 13)",
            "go(mug_1",
            r#"look("abcde")"#,
            "end(no)",
            "fly()",
        ];
        for text in bad {
            assert!(!allows(&objects, text), "{text}");
        }
    }

    #[test]
    fn a_tool_that_needs_an_object_is_left_out_when_there_are_none() {
        assert!(allows(&[], "look()"));
        assert_eq!(lark(&tools()[..1], &[], "("), None);
    }

    #[test]
    fn copes_with_ten_thousand_objects() {
        let objects: Vec<String> = (0..10_000).map(|number| format!("crate_{number}")).collect();
        assert!(allows(&objects, "go(crate_9999)"));
        assert!(!allows(&objects, "go(crate_10000)"));
    }
}
