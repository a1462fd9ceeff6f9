use crate::{call, tools};
use bt_agent_model::{Call, Cancel, Conversation, Form, Model, ModelError, Reply, Request, Script};
use serde_json::json;

fn load(text: &str) -> Result<Script, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("calls.jsonl");
    std::fs::write(&path, text).unwrap();
    Script::load(&path)
}

fn next(script: &mut Script, form: Form<'_>) -> Result<Reply, ModelError> {
    let request = Request { conversation: &Conversation::default(), form };
    script.respond(&request, &Cancel::default()).map(|response| response.reply)
}

#[test]
fn runs_out_and_restarts_with_each_task() {
    let mut script = load("\u{feff}{\"skill\": \"report\", \"args\": {\"text\": \"hi\"}}\r\n \r\n").unwrap();
    let expected = call("report", json!({"text": "hi"}));
    let form = Form::Call { tools: &[], objects: &[] };
    assert_eq!(next(&mut script, form), Ok(Reply::Call(expected.clone())));
    assert!(next(&mut script, form).unwrap_err().to_string().contains("ran out of lines"));
    script.begin_task();
    let Ok(Reply::Text(text)) = next(&mut script, Form::Text { max_tokens: 9 }) else { panic!("no text") };
    assert_eq!(Call::parse(&text, &tools()), Ok(expected));
}

#[test]
fn a_bad_line_is_refused_at_load() {
    let error = load("{\"skill\": \"survey\"}\n\n{\"skil\": \"survey\"}\n").unwrap_err();
    assert!(error.contains("calls.jsonl: line 3: unknown field `skil`"), "{error}");
    assert!(!error.contains("line 1"), "{error}");
}
