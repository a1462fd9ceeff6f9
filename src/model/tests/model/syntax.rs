use crate::{call, tools};
use bt_agent_model::{Call, describe_tools};
use serde_json::json;

#[test]
fn renders_and_reads_back() {
    let cases = [
        (call("navigate", json!({"target": "tür_1.a-b"})), "navigate(tür_1.a-b)"),
        (call("navigate", json!({"viewpoint": 2, "target": "7"})), "navigate(7, 2)"),
        (call("navigate", json!({"target": "a b", "pace": "slow"})), r#"navigate("a b", pace=slow)"#),
        (call("report", json!({"text": "It says \"BAY 7\"),\n"})), r#"report("It says \"BAY 7\"),\n")"#),
    ];
    for (call, text) in cases {
        assert_eq!(call.render(&tools()), text);
        assert_eq!(Call::parse(text, &tools()), Ok(call.clone()));
        assert_eq!(Call::parse(&call.render(&[]), &tools()), Ok(call));
    }
}

#[test]
fn renders_invalid_calls_too() {
    assert_eq!(call("navigate", json!({"speed": 9})).render(&tools()), "navigate(speed=9)");
    assert_eq!(call("fly", json!({"to": "moon"})).render(&tools()), r#"fly(to="moon")"#);
}

#[test]
fn reads_what_free_text_models_write() {
    let expected = call("navigate", json!({"target": "mug_1", "viewpoint": 1}));
    for text in [" navigate ( 'mug_1' , 1, ) and so on", r#"navigate(viewpoint: 1, target="mug_1")"#] {
        assert_eq!(Call::parse(text, &tools()), Ok(expected.clone()), "{text}");
    }
}

#[test]
fn says_what_is_wrong() {
    for (text, cause) in [
        ("I will go", "expected a call"),
        ("fly(a)", "no skill `fly`; the skills are navigate, report"),
        ("report(two words)", "text goes in quotes"),
        ("report(\"a\", 2)", "too many arguments"),
        ("navigate(a, target=b)", "`target` twice"),
        ("navigate(speed=2)", "no argument `speed`"),
    ] {
        let error = Call::parse(text, &tools()).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn no_unfinished_call_is_read() {
    for text in [r#"report(text="é \"x\" \u00e9")"#, "navigate('ü', 2, pace=slow)"] {
        assert!(Call::parse(text, &tools()).is_ok());
        for (end, _) in text.char_indices() {
            assert!(Call::parse(&text[..end], &tools()).is_err(), "{}", &text[..end]);
        }
    }
}

#[test]
fn describes_every_argument() {
    let text = describe_tools(&tools());
    assert!(text.contains("navigate(target, viewpoint?, pace?): Does navigate."));
    assert!(text.contains("viewpoint (an integer from 0 to 3): The viewpoint."));
}
